// What an owner has done and can still undo, in words.
/** @import { Undoable } from "../../client/protocol.js" */

import { api } from "../../client/api.js";
import { isolated, shownName } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { resultTitle } from "./league/result_title.js";

/** @param {Undoable} done */
export function doneText({ kind, name = "", into = "", season = 0, is_challenge }) {
  const struck = resultTitle({ title: name, kind: is_challenge ? "challenge" : undefined });
  const subject = kind === "strike" ? struck : shownName(name);
  return t(`undo.${kind}`, { name: isolated(subject), into: isolated(shownName(into)), season });
}

/**
 * The entry that a request has just made, if it made one.
 * @param {string} name The lobby's.
 * @param {Undoable["kind"]} kind
 * @param {{code?: string, body?: {player?: string, season?: number}}} request
 */
export async function entryOf(name, kind, { code, body }) {
  const { answer } = await api("GET /api/lobbies/{name}/undo", { name });
  const subject = code ?? body?.player ?? body?.season ?? "";
  return answer?.undoable.find(
    (each) => each.kind === kind && [each.code, each.player, each.season].includes(subject),
  );
}
