/** The picture of each reaction. */
export const EMOJI = { clap: "👏", wow: "😮", laugh: "😄", oops: "🙈", luck: "🍀", heart: "❤️" };
