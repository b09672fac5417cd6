/** @import { Level } from "../../client/protocol.js" */
import { post } from "../../client/connection/http.js";
import { lobbyRoute } from "../../client/links.js";
import { root } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";
import { go } from "../../ui/navigation.js";

/**
 * What a click on one page asked for, which can only be done at the table that it leads to.
 * @typedef {object} Plan
 * @property {Level} [bot] Sit down opposite this bot.
 * @property {boolean} [start] Start, if nobody is expected from another device.
 * @property {boolean} [roll] Having started, make the first roll.
 * @property {boolean} [expected] A seat was to be held here, so say so if it is too late for it.
 * @property {{lobby: string, name: string, tries: number, companions?: string[]}} [quick]
 *   Sit, with any others on this device, or try another table.
 */

/** @type {{code: string, plan: Plan} | null} */
let pending = null;

/**
 * @param {string} code
 * @param {Plan} plan
 */
export function goToTable(code, plan) {
  pending = { code, plan };
  go(`t/${code}`, plan.quick?.tries ? { replace: true } : {});
}

/**
 * @param {string} code
 * @returns {Plan}
 */
export function takePlan(code) {
  const plan = pending?.code === code ? pending.plan : {};
  pending = null;
  return plan;
}

/** @param {string} lobby */
export const holdQuickSeat = (lobby) => post(`${root}${lobbyRoute(lobby)}/quick`, ownSecret());
