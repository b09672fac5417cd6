// What an owner can do to a lobby. Each change comes back over the lobby's socket.
/** @import { Request } from "../../client/api.js" */
/** @import { Refusal } from "../../client/protocol.js" */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api } from "../../client/api.js";
import { Button } from "../../ui/Button.jsx";
import { ConfirmButton } from "../../ui/ConfirmButton.jsx";
import { LONGEST_ABOUT, LONGEST_TITLE } from "../../ui/text/lengths.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useAction } from "../../ui/use_action.js";

/** Each one's route, its button's words and, if it can't be undone, the warning. */
const ACTIONS = /** @type {const} */ ({
  change: ["PUT /api/lobbies/{name}", "club.save"],
  giveUp: ["DELETE /api/lobbies/{name}", "club.give_up.go", "club.give_up.sure"],
  newCode: ["POST /api/lobbies/{name}/code", "club.new_code", "club.new_code.sure"],
  admit: ["POST /api/lobbies/{name}/admissions", "club.admit"],
  allow: ["POST /api/lobbies/{name}/allowed", "club.allow"],
  rename: ["POST /api/lobbies/{name}/renames", "club.rename", "club.rename.sure"],
  remove: ["DELETE /api/lobbies/{name}/members/{player}", "club.remove", "club.remove.sure"],
  ban: ["POST /api/lobbies/{name}/bans", "club.ban", "club.ban.sure"],
  unban: ["DELETE /api/lobbies/{name}/bans/{player}", "club.unban"],
  dismiss: ["DELETE /api/lobbies/{name}/owners/{player}", "club.owner.remove", "club.owner.sure"],
  end: ["DELETE /api/lobbies/{name}/games/{code}", "club.end", "club.end.sure"],
  strike: ["DELETE /api/lobbies/{name}/games/{code}", "club.strike", "club.strike.sure"],
  merge: ["POST /api/lobbies/{name}/merges", "club.join.go", "club.join.sure"],
  newSeason: ["POST /api/lobbies/{name}/seasons", "club.new_season", "club.new_season.sure"],
});

/** @typedef {keyof typeof ACTIONS} Action */
/**
 * @template {Action} A
 * @typedef {Omit<Request<(typeof ACTIONS)[A][0]>, "name">} Details
 */
/** @typedef {<A extends Action>(action: A, details: Details<A>) => Promise<boolean>} Act */

/** Holds the `run` of `useOwnerActions`, so that a problem is still shown once its row has gone. */
export const OwnerActions = createContext(/** @type {Act} */ (async () => false));

/** @param {Refusal} refusal */
function explain(refusal) {
  if (["not_found", "wrong_phase", "stale"].includes(refusal.code)) return t("club.outdated");
  if (refusal.code !== "bad_message") return refusalText(refusal);
  return t("club.bad_sign", { title: LONGEST_TITLE, about: LONGEST_ABOUT });
}

/** @param {string} name The lobby's. */
export function useOwnerActions(name) {
  /** @type {(action: Action, details: any) => Promise<Refusal | undefined>} */
  const send = async (action, details) =>
    (await api(ACTIONS[action][0], { ...details, name })).refusal;
  return useAction(send, explain, { overlaps: true });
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
  return <ConfirmButton action={t(label)} warning={t(warning, words)} onYes={press} />;
}
