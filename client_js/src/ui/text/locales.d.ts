// The types of what the build takes from `locales/`.

type WrittenKey =
  | keyof typeof import("../../../locales/en/admin.json")
  | keyof typeof import("../../../locales/en/admin_backups.json")
  | keyof typeof import("../../../locales/en/admin_find.json")
  | keyof typeof import("../../../locales/en/admin_items.json")
  | keyof typeof import("../../../locales/en/admin_reports.json")
  | keyof typeof import("../../../locales/en/admin_staff.json")
  | keyof typeof import("../../../locales/en/admin_status.json")
  | keyof typeof import("../../../locales/en/admin_words.json")
  | keyof typeof import("../../../locales/en/board.json")
  | keyof typeof import("../../../locales/en/challenge.json")
  | keyof typeof import("../../../locales/en/desk.json")
  | keyof typeof import("../../../locales/en/door.json")
  | keyof typeof import("../../../locales/en/flag.json")
  | keyof typeof import("../../../locales/en/front.json")
  | keyof typeof import("../../../locales/en/gate.json")
  | keyof typeof import("../../../locales/en/homework.json")
  | keyof typeof import("../../../locales/en/go.json")
  | keyof typeof import("../../../locales/en/keys.json")
  | keyof typeof import("../../../locales/en/league.json")
  | keyof typeof import("../../../locales/en/league_desk.json")
  | keyof typeof import("../../../locales/en/lesson.json")
  | keyof typeof import("../../../locales/en/lobby.json")
  | keyof typeof import("../../../locales/en/me.json")
  | keyof typeof import("../../../locales/en/names.json")
  | keyof typeof import("../../../locales/en/own_challenges.json")
  | keyof typeof import("../../../locales/en/pair.json")
  | keyof typeof import("../../../locales/en/pad.json")
  | keyof typeof import("../../../locales/en/party.json")
  | keyof typeof import("../../../locales/en/play.json")
  | keyof typeof import("../../../locales/en/privacy.json")
  | keyof typeof import("../../../locales/en/pupil.json")
  | keyof typeof import("../../../locales/en/results.json")
  | keyof typeof import("../../../locales/en/roster.json")
  | keyof typeof import("../../../locales/en/progress.json")
  | keyof typeof import("../../../locales/en/real_box.json")
  | keyof typeof import("../../../locales/en/site.json")
  | keyof typeof import("../../../locales/en/speech.json")
  | keyof typeof import("../../../locales/en/table.json")
  | keyof typeof import("../../../locales/en/watch.json");

type WithoutPlural<Key> = Key extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Key;

export type MessageKey = WithoutPlural<WrittenKey>;

/** The messages that are fetched together: `PAGE_BUNDLES` in `build/locales.mjs`. */
export type MessageBundle =
  | "first"
  | "later"
  | "party"
  | "lobby"
  | "desk"
  | "challenge"
  | "me"
  | "watch"
  | "privacy"
  | "gate"
  | "admin";

declare global {
  /** Each language's name for itself, by its tag. */
  const LANGUAGE_NAMES: Record<string, string>;
  /** Ends the name of every file of messages, and changes when any message does. */
  const MESSAGES_HASH: string;
  /** The same for the pictures of emoji. */
  const EMOJI_HASH: string;
}
