// What an owner can do to a lobby. Each change comes back over the lobby's socket.
/** @import { Request } from "../../client/api.js" */
/** @import { Refusal, Undoable } from "../../client/protocol.js" */
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { LONGEST, UNDO_DAYS } from "../../client/protocol.js";
import { ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { entryOf } from "./undoing.js";

/** Each one's route, its button's words and, if it asks again first, the warning. */
const ACTIONS = /** @type {const} */ ({
  change: ["PUT /api/lobbies/{name}", "lobby.save"],
  giveUp: ["DELETE /api/lobbies/{name}", "lobby.give_up.go", "lobby.give_up.sure"],
  restore: ["POST /api/lobbies/{name}/restore", "held.restore"],
  eraseHeld: ["DELETE /api/lobbies/{name}/hold", "held.erase", "held.erase.sure"],
  undo: ["POST /api/lobbies/{name}/undo", "undo.go"],
  newCode: ["POST /api/lobbies/{name}/code", "lobby.new_code", "lobby.new_code.sure"],
  lesson: ["PUT /api/lobbies/{name}/lesson", "lesson.start"],
  endLesson: ["DELETE /api/lobbies/{name}/lesson", "lesson.end", "lesson.end.sure"],
  signOutRecent: ["DELETE /api/lobbies/{name}/lesson", "lesson.sign_out_recent", "lesson.end.sure"],
  undoTap: ["DELETE /api/lobbies/{name}/taps/{player}", "lesson.undo_tap"],
  signOut: ["DELETE /api/lobbies/{name}/roster/{player}/devices", "lesson.sign_out"],
  admit: ["POST /api/lobbies/{name}/admissions", "lobby.admit"],
  allow: ["POST /api/lobbies/{name}/allowed", "lobby.allow"],
  disallow: ["DELETE /api/lobbies/{name}/allowed/{player}", "undo.allow"],
  rename: ["POST /api/lobbies/{name}/renames", "lobby.rename", "lobby.rename.sure"],
  remove: ["DELETE /api/lobbies/{name}/members/{player}", "lobby.remove", "lobby.remove.sure"],
  ban: ["POST /api/lobbies/{name}/bans", "lobby.ban", "lobby.ban.sure"],
  unban: ["DELETE /api/lobbies/{name}/bans/{player}", "lobby.unban"],
  dismiss: ["DELETE /api/lobbies/{name}/owners/{player}", "lobby.owner.remove", "lobby.owner.sure"],
  end: ["DELETE /api/lobbies/{name}/games/{code}", "lobby.end", "lobby.end.sure"],
  strike: ["DELETE /api/lobbies/{name}/games/{code}", "lobby.strike", "lobby.strike.sure"],
  merge: ["POST /api/lobbies/{name}/merges", "lobby.merge.go", "lobby.merge.sure"],
  newSeason: ["POST /api/lobbies/{name}/seasons", "lobby.new_season", "lobby.new_season.sure"],
});

/** @typedef {keyof typeof ACTIONS} Action */
/**
 * @template {Action} A
 * @typedef {Omit<Request<(typeof ACTIONS)[A][0]>, "name">} Details
 */
/** @typedef {<A extends Action>(action: A, details: Details<A>) => Promise<boolean>} Act */

/** Holds the `run` of `useOwnerActions`, so that a problem is still shown once its row has gone. */
export const OwnerActions = createContext(/** @type {Act} */ (async () => false));

/**
 * The entry that each makes in the list of what can be undone. A game that is ended just as it
 * finishes is struck.
 * @type {Partial<Record<Action, Undoable["kind"]>>}
 */
const UNDONE_AS = {
  strike: "strike",
  end: "strike",
  merge: "merge",
  rename: "rename",
  newSeason: "season",
};
const WHY_NOT_UNDONE = /** @type {const} */ ([
  "later_season",
  "later_merge",
  "scoring",
  "season_full",
]);

/** @param {Refusal} refusal */
function explain(refusal) {
  const why = WHY_NOT_UNDONE.find((reason) => reason === refusal.reason);
  if (why) return t(`undo.refused.${why}`);
  if (["not_found", "wrong_phase", "stale"].includes(refusal.code)) return t("lobby.outdated");
  if (refusal.code !== "bad_message") return refusalText(refusal);
  return t("lobby.bad_profile", LONGEST);
}

/**
 * `done` is the latest action, if it can be undone.
 * @param {string} name The lobby's.
 */
export function useOwnerActions(name) {
  const [done, setDone] = useState(/** @type {Undoable | undefined} */ (undefined));

  /** @type {(action: Action, details: any) => Promise<Refusal | undefined>} */
  async function send(action, details) {
    setDone(undefined);
    const { refusal } = await api(ACTIONS[action][0], { ...details, name });
    const kind = UNDONE_AS[action];
    if (kind && !refusal) entryOf(name, kind, details).then(setDone);
    return refusal;
  }

  const forget = () => setDone(undefined);
  return { ...useAction(send, { explain, overlaps: true }), done, forget };
}

/**
 * @template {Action} A
 * @param {{does: A, words?: Record<string, string>, look?: string, onDone?: () => void}
 *   & Details<A>} props `words` fill in the warning.
 */
export function OwnerButton({ does, words, look, onDone, ...details }) {
  const act = useContext(OwnerActions);
  const [, label, warning] = ACTIONS[does];
  const press = async () => (await act(does, /** @type {any} */ (details))) && onDone?.();
  if (!warning) return <Button label={t(label)} look={look} onClick={press} />;
  const canBeUndone = does in UNDONE_AS && does !== "end";
  const comfort = canBeUndone ? ` ${t("undo.within", { count: UNDO_DAYS })}` : "";
  return <ConfirmButton action={t(label)} warning={t(warning, words) + comfort} onYes={press} />;
}
