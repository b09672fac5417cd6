/** The picture of each reaction. */
export const EMOJI = { clap: "👏", wow: "😮", laugh: "😄", oops: "🙈", luck: "🍀", heart: "❤️" };
/** How long one stays on the screen. */
export const REACTION_MS = 4000;
