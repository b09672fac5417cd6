/** @import { Level, TableOptions } from "../../client/protocol.js" */
import { api } from "../../client/api.js";
import { openEarly } from "../../client/connection/opening.js";
import { keepPerson, peopleRestored } from "../../client/keeping.js";
import { playersSocketUrl } from "../../client/site.js";
import { currentPerson, ownSecret } from "../../client/storage/people.js";
import { fetchLaterParts } from "../../ui/lazy.jsx";
import { go, navigateAfter } from "../../ui/navigation.js";
import { afterFirstRoll, expectFirstRoll, stopExpectingRoll } from "./first_roll.js";

/**
 * What a click on one page asked for, which can only be done at the table that it leads to.
 * @typedef {object} Intent
 * @property {Level} [bot] Sit down opposite this bot.
 * @property {boolean} [start] Start, if nobody is expected from another device.
 * @property {boolean} [roll] Having started a match alone, make the first roll.
 * @property {boolean} [expected] A seat was to be held here, so say so if it is too late for it.
 * @property {{lobby: string, tries: number, secrets?: string[]}} [quick]
 *   Seat these people, or else the current one, or try another table.
 */

/** @type {{code: string, intent: Intent} | null} */
let pending = null;

/**
 * @param {string} code
 * @param {Intent} intent
 */
export function goToTable(code, intent) {
  pending = { code, intent };
  go(`t/${code}`, intent.quick?.tries ? { replace: true } : {});
}

/**
 * @param {string} code
 * @returns {Intent}
 */
export function takeIntent(code) {
  const intent = pending?.code === code ? pending.intent : {};
  pending = null;
  return intent;
}

/**
 * @param {TableOptions} options
 * @param {Intent} [intent]
 */
export async function createTable(options, intent = {}) {
  // Any match alone may turn out to be worth sharing, and its dice are fixed before it begins.
  const body = { ...options, shareable: options.seats === 1 };
  if (intent.roll) expectFirstRoll();
  if (navigator.onLine) fetchLaterParts();
  const made = intent.roll ? createForFirstRoll(body) : create(body);
  let isAtTable = false;
  const refusal = await navigateAfter(made, ({ code }) => {
    isAtTable = true;
    goToTable(code, intent);
  });
  if (!isAtTable) stopExpectingRoll();
  await afterFirstRoll();
  return refusal;
}

/** @param {TableOptions} body */
async function create(body) {
  await peopleRestored();
  // Keeping doesn't change who the host is, so the two requests go side by side.
  const kept = keepPerson(currentPerson());
  const [reply] = await Promise.all([api("POST /api/tables", { body }), kept]);
  return reply;
}

/**
 * Asks for the table, and opens its socket, without waiting to hear whether a newcomer really is
 * one. If the cookie brings someone back, they get another table, and the first is left to expire.
 * @param {TableOptions} body
 */
async function createForFirstRoll(body) {
  const secret = ownSecret();
  const made = api("POST /api/tables", { body }).then((reply) => {
    if (reply.answer) afterFirstRoll().then(openEarly(playersSocketUrl(reply.answer.code)));
    return reply;
  });
  await peopleRestored();
  if (ownSecret() !== secret) return create(body);
  // Sitting down waits for this.
  keepPerson(currentPerson());
  return made;
}
