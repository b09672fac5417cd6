/** @import { Level } from "../../../client/protocol.js" */
/** @import { Visit } from "../use_visit.js" */
import { useEffect, useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { isSecret, randomHex } from "../../../client/storage/people.js";
import { Stored } from "../../../client/storage/stored.js";
import { useAction } from "../../../ui/actions.jsx";
import { useLasting } from "../../../ui/timers.js";

/** Someone whose seat is held has usually sat down by then. */
const ON_THEIR_WAY_MS = 2000;

/** @typedef {{search: string, code: string, secret: string, bot?: Level}} WarmUp */

/** @type {Stored<WarmUp>} It outlasts a reload, and a visitor who leaves again. */
const latest = new Stored("warm_up", (value) => isSecret(value?.secret), ["sessionStorage"]);

/**
 * The private table that a quick player plays at until someone comes. It is played with a secret
 * that is nobody's, so it is in nobody's games or records, however it ends.
 * @param {Visit} visit To the quick table.
 */
export function useWarmUp({ table, you }) {
  const { code, rules, seats } = table;
  const search = JSON.stringify([code, you, rules]);
  const [made, setMade] = useState(() => latest.read());
  const warmUp = made?.search === search ? made : null;
  const { run: begin, problem } = useAction(open, { overlaps: true });

  /** @param {Level} [bot] */
  async function open(bot) {
    const secret = randomHex();
    const body = { rules, seats: bot ? 2 : 1 };
    const { answer, refusal } = await api("POST /api/tables", { secret, body });
    if (refusal) return refusal;
    latest.write({ search, code: answer.code, secret, bot });
    setMade(latest.read());
  }

  // A school that presses Quick play together must not spend its share of new games on warm-ups.
  const isSomeoneComing = seats.some((seat) => seat?.away);
  const areTheyLate = useLasting(isSomeoneComing, ON_THEIR_WAY_MS);
  const isDue = !warmUp && (!isSomeoneComing || areTheyLate);
  useEffect(() => void (isDue && begin()), [isDue, search]);
  return { warmUp, begin, problem };
}
