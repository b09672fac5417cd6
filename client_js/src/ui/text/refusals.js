/** @import { Refusal } from "../../client/protocol.js" */
import { LONGEST } from "../../client/protocol.js";
import { t } from "./translate.js";

/**
 * Counts as a person does, unlike `maxlength`, which would cut an emoji in half.
 * A browser that can't count so leaves the question to the server.
 * @param {string} text
 * @param {number} limit
 */
export const isLongerThan = (text, limit) =>
  "Segmenter" in Intl && [...new Intl.Segmenter().segment(text)].length > limit;

const DOOR_REASONS = /** @type {const} */ ([
  "banned",
  "locked",
  "private",
  "wrong_code",
  "shared_ban",
  "shared_removal",
]);
const EXPLAINED = /** @type {const} */ ([
  "wrong_phase",
  "rate_limited",
  "table_full",
  "not_your_turn",
]);
const NOT_ALLOWED = ["bad_message", "illegal_move", "not_allowed"];

/**
 * The server's own messages are in English and speak of the protocol, so the page has its own.
 * @param {Refusal} refusal
 * @param {"name" | "lobby" | "options"} [typed] What the person had typed, if anything.
 */
export function refusalText({ code, reason }, typed) {
  const atDoor = DOOR_REASONS.find((known) => known === reason);
  if (atDoor) return t(`door.${atDoor}`);
  if (reason === "blocked" || reason === "too_many_challenges") return t(`error.${reason}`);
  if (reason === "not_host") return `${t("hosting.who")} ${t("hosting.ask_admin")}`;
  if (code === "bad_message" && typed) return badText(typed);
  if (code === "not_found") return t("missing.heading");
  if (NOT_ALLOWED.includes(code)) return t("error.not_allowed");
  return t(`error.${EXPLAINED.find((known) => known === code) ?? "unavailable"}`);
}

/** @param {"name" | "lobby" | "title" | "options"} typed */
export function badText(typed) {
  if (typed === "options")
    return `${t("error.bad_title", LONGEST)} ${t("error.bad_lobby", LONGEST)}`;
  return t(`error.bad_${typed}`, LONGEST);
}

/** @type {(typed: "name" | "title", text: string) => string} Empty if the text is short enough. */
export const lengthProblem = (typed, text) =>
  isLongerThan(text, LONGEST[typed]) ? badText(typed) : "";
