/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
import { t } from "../../../ui/text/translate.js";
import { useLasting } from "../../../ui/use_lasting.js";

/** Long enough that the quickest player can't skip everyone else by tapping on. */
const PATIENCE_MS = 8000;

/**
 * The command with which a player can move the party on while the host is away, if there is one.
 * @param {PartyVisit} visit
 * @param {boolean} isAsked
 */
export function useWayOn({ view: { party }, choosing, send }, isAsked) {
  const isHeldUp = useLasting(Boolean(choosing?.count) && `${party.step}`, PATIENCE_MS);
  if (!party.host_away) return null;
  if (party.paused) return { label: t("party.resume"), press: () => send({ type: "resume" }) };
  if (!isHeldUp || isAsked) return null;
  return { label: t("party.go_on"), press: () => send({ type: "go_on", step: party.step }) };
}
