/** @import { Refusal } from "../../client/protocol.js" */
import { LONGEST_LOBBY, LONGEST_NAME, LONGEST_TITLE } from "./lengths.js";
import { t } from "./translate.js";

const DOOR_REASONS = /** @type {const} */ (["banned", "locked", "private", "wrong_code"]);

/**
 * The server's own messages are in English and speak of the protocol, so the page has its own.
 * @param {Refusal} refusal
 * @param {"name" | "lobby" | "options"} [typed] What the person had typed, if anything.
 */
export function refusalText({ code, reason }, typed) {
  const atDoor = DOOR_REASONS.find((known) => known === reason);
  if (atDoor) return t(`door.${atDoor}`);
  if (reason === "blocked") return t("error.blocked");
  switch (code) {
    case "bad_message":
      return typed ? badText(typed) : t("error.not_allowed");
    case "not_found":
      return t("missing.heading");
    case "illegal_move":
    case "not_allowed":
      return t("error.not_allowed");
    case "wrong_phase":
    case "rate_limited":
    case "table_full":
    case "not_your_turn":
      return t(`error.${code}`);
    default:
      return t("error.unavailable");
  }
}

/** @param {"name" | "lobby" | "title" | "options"} typed */
export function badText(typed) {
  if (typed === "options") return `${t("error.bad_title", LIMITS)} ${t("error.bad_lobby", LIMITS)}`;
  return t(`error.bad_${typed}`, LIMITS);
}

const LIMITS = { name: LONGEST_NAME, title: LONGEST_TITLE, lobby: LONGEST_LOBBY };
