import { request, signed } from "../../client/connection/http.js";
import { lobbyRoute } from "../../client/links.js";
import { root } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/** @typedef {keyof typeof STARTS} Crowd Whom a lobby is for. */

const STARTS = { class: { names: "made_up", turn_seconds: 0 }, club: { names: "typed" } };

/**
 * Makes a lobby this browser's own. One that it owns already keeps its settings.
 * @param {string} name As it was typed, which makes a better title than the canonical one.
 * @param {Crowd} crowd
 * @returns {Promise<{problem: string, exists: boolean}>} `exists` if it can be visited anyway.
 */
export async function claim(name, crowd) {
  const url = root + lobbyRoute(name);
  const found = await request(url);
  if (found.refusal?.code === "not_allowed") return { problem: t("lobby.taken"), exists: true };
  if (found.refusal) return { problem: refusalText(found.refusal, "lobby"), exists: false };
  const { settings } = found.answer;
  const first = { ...STARTS[crowd], title: name, language: document.documentElement.lang };
  const { refusal } = await signed("PUT", url, ownSecret(), settings ? {} : first);
  const taken = refusal?.code === "not_allowed" && t(settings ? "lobby.taken" : "lobby.busy");
  return { problem: taken || (refusal ? refusalText(refusal, "lobby") : ""), exists: true };
}
