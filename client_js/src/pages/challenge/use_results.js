/** @import { Reply } from "../../client/api.js" */
/** @import { Challenge, OwnGo, Refusal } from "../../client/protocol.js" */
/** @import { FinishedGo } from "./Hero.jsx" */
import { useMemo, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { usePeople } from "../../client/storage/people.js";
import { noteSeen } from "../../parts/challenge/own_challenges.js";
import { usePauseUntilCounted } from "../../parts/person/use_me.js";
import { isTemporary, useLoaded, usePolled } from "../../ui/loading.jsx";

const PAUSE_MS = 4000;
/** A whole school may do its homework at once, from one address. */
const HOMEWORK_PAUSE_MS = 20_000;
/** A page that is left open rests for this share of the time since anything last changed. */
const QUIET_SHARE = 1 / 4;
const LONGEST_PAUSE_MS = 120_000;
/** An answer grows with the players, and so does the number of pages that ask for it. */
const PAUSE_FOR_EACH_PLAYER_MS = 25;

/** @typedef {{challenge: Challenge, own: OwnGo, go?: FinishedGo}} Known `go` is once it is over. */

/** @param {Known} known The server counts a go a moment after it ends. */
export const isUncounted = ({ own, go }) => Boolean(go) && own.state !== "finished";

/** @param {Challenge} challenge What a finished player's rights and rival depend on. */
const topOf = ({ closed, players }) => [closed, players[0]?.player, players[1]?.player].join();

/**
 * As a rule it asks only for the challenge, whose answer the server shares among all who ask.
 * @param {string} code
 * @param {Known} [last]
 * @returns {Promise<Reply<Known>>}
 */
async function load(code, last) {
  const read = () => api("GET /api/challenges/{code}", { code });
  if (last && last.own.state !== "begun") {
    const { answer: challenge, refusal } = await read();
    if (refusal) return { refusal };
    if (topOf(challenge) === topOf(last.challenge)) return { answer: { ...last, challenge } };
  }
  // In this order, the standings have every go that `own` speaks of.
  const { answer: own, refusal } = await api("GET /api/challenges/{code}/own", { code });
  if (refusal) return { refusal };
  const [challenge, go] = await Promise.all([read(), loadGo(own, last)]);
  if (challenge.refusal) return challenge;
  return go.refusal ? go : { answer: { challenge: challenge.answer, own, go: go.answer } };
}

/** @type {(own: OwnGo, last?: Known) => Promise<Reply<FinishedGo | undefined>>} */
async function loadGo({ code }, last) {
  if (!code || last?.go) return { answer: last?.go };
  const { answer, refusal } = await api("GET /api/parties/{code}", { code });
  if (refusal) return { refusal };
  const { phase, players } = answer.party;
  return { answer: (phase === "finished" && players[0]) || undefined };
}

/**
 * Least often when nobody is playing, and never all pages at once.
 * @param {Challenge} challenge
 * @param {number} quietMs Since anything in it last changed.
 */
function pauseFor({ begun, finished, closed, is_homework }, quietMs) {
  const quietness = closed ? 4 : begun > finished ? 1 : 1.5;
  const least = (is_homework ? HOMEWORK_PAUSE_MS : PAUSE_MS) + PAUSE_FOR_EACH_PLAYER_MS * begun;
  const pause = Math.max(least * quietness, quietMs * QUIET_SHARE);
  return Math.min(pause, LONGEST_PAUSE_MS) * (0.75 + Math.random() / 2);
}

/**
 * A challenge's results as they come in, which are noted as seen. It stops at a `refusal` that
 * asking again won't change, such as a ban.
 * @param {string} code
 */
export function useResults(code) {
  const [version, setVersion] = useState(0);
  /** @typedef {{known?: Known, refusal?: Refusal}} Polled */
  /** @type {(last?: Polled) => Promise<Reply<Polled>>} */
  async function poll(last) {
    const { answer: known, refusal } = await load(code, last?.known);
    return refusal && isTemporary(refusal) ? { refusal } : { answer: { known, refusal } };
  }

  const hurried = usePauseUntilCounted(code);
  /** @type {(last: Polled) => number} */
  const pause = ({ known }) =>
    known
      ? (isUncounted(known) && hurried) || pauseFor(known.challenge, performance.now() - changedAt)
      : 0;
  const { known, refusal } = usePolled(code, poll, { version, pause }) ?? {};
  const { begun, finished } = known?.challenge ?? {};
  const changedAt = useMemo(() => performance.now(), [begun, finished]);

  // Noting them also puts the challenge on the front page, which an onlooker didn't ask for.
  const isTheirs = known?.own.state === "finished" || known?.own.player === known?.challenge.maker;
  const seen = usePeople().current.player && known && isTheirs ? `${finished}` : null;
  useLoaded(seen, () => noteSeen(code), { retries: true });
  return { known, refusal, reload: () => setVersion((count) => count + 1) };
}
