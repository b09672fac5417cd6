/** @import { Reply } from "../../client/api.js" */
/** @import { PartyRules, Refusal, TableCode } from "../../client/protocol.js" */
/** @import { BoxVisit } from "../../parts/party/OwnBox.jsx" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { oneDieRule, startingTiles } from "../../client/game/rules.js";
import { keepPerson } from "../../client/keeping.js";
import { usePeople } from "../../client/storage/people.js";
import { fullRules } from "../../parts/party/party_news.js";
import { useParty } from "../../parts/party/use_party.js";
import { useAction } from "../../ui/actions.jsx";

/** @typedef {ReturnType<typeof useGo>} Go */

/** @param {{step: number}} party A box that was only looked at is not begun. */
export const isBegun = (party) => party.step > 1;

/**
 * The first box of a go that the server doesn't have yet, as the server would show it.
 * @param {PartyRules} partyRules
 * @param {BoxVisit["command"]} begin Is given the first roll, which is all that it asks for.
 * @returns {BoxVisit}
 */
function untouchedBox(partyRules, begin) {
  const rules = fullRules(partyRules);
  const open = startingTiles(rules);
  const can_roll = oneDieRule(rules) === "always" ? [1, 2] : [2];
  const box = { step: 1, round: 1, open, dice: null };
  return {
    party: { ...box, code: "", rules, tiles: open, phase: "playing", stage: "roll", paused: false },
    me: { ...box, status: "in", score: null, scores: [], away: false },
    own: { turn: { ...box, seat: 0, can_roll, moves: [], deadline: null, hurried: false } },
    command: begin,
    send: begin,
  };
}

/**
 * The current person's go at a challenge or the daily box. One that they have is resumed. Otherwise
 * the server hears nothing until their first roll, so that looking takes no place and stores nothing.
 * @param {object} go
 * @param {string | null} go.code Null if they have none.
 * @param {PartyRules} go.rules
 * @param {() => Promise<Reply<TableCode>>} go.begin
 * @param {(refusal: Refusal) => string} [go.explain] Says why it could not begin.
 */
export function useGo({ code: found, rules, begin, explain }) {
  const { current: person } = usePeople();
  const [made, setMade] = useState(/** @type {string | null} */ (null));
  const { visit, status, refusal } = useParty(found ?? made);
  const seated = visit?.me ? { ...visit, me: visit.me } : null;

  const connected = useRef((/** @type {NonNullable<typeof seated>} */ _) => {});
  useLayoutEffect(() => void (seated && connected.current(seated)), [Boolean(seated)]);

  /** @param {Parameters<BoxVisit["command"]>[0]} firstRoll */
  async function start(firstRoll) {
    const reply = await begin();
    if (reply.refusal) return reply.refusal;
    /** @type {NonNullable<typeof seated>} */
    const { party, command } = await new Promise((resolve) => {
      connected.current = resolve;
      setMade(reply.answer.code);
    });
    // Another of their devices may have begun it since this page was opened.
    if (!isBegun(party)) await command(firstRoll);
  }
  const { run, problem, dismiss } = useAction(start, { explain });

  const isPlaying = Boolean(seated && isBegun(seated.party));
  useEffect(() => void (isPlaying && keepPerson(person)), [isPlaying, person.player]);

  return {
    /** The go as the server has it. */
    seated,
    /** What to show, which is null while a go is being resumed. */
    box: seated ?? (found ? null : untouchedBox(rules, run)),
    isBegun: isPlaying,
    /** The server no longer has it. */
    isLost: status === "missing" || Boolean(visit && !visit.me),
    status,
    refusal,
    toast: visit?.toast ?? { reconnecting: status === "reconnecting", problem, dismiss },
  };
}
