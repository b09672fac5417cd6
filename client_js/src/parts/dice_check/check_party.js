/** @import { Challenge, PartyUpdate } from "../../client/protocol.js" */
/** @import { Finding, Witness } from "./check.js" */
import { fairRoll, follows, seedBehind } from "./check.js";

/**
 * @param {PartyUpdate[]} updates A finished party's whole history.
 * @param {Witness} witness Its `rolls` are those of `seat`.
 * @param {number} [seat]
 * @param {Pick<Challenge, "commitment" | "practise">} [challenge] The one that this is a go at.
 * @returns {Finding}
 */
export function checkPartyDice(updates, witness, seat, challenge) {
  const events = updates.flatMap((update) => update.events);
  const [created, ...recreated] = events.filter((event) => event.type === "created");
  const [started, ...restarted] = events.filter((event) => event.type === "started");
  const commitment = created?.commitment;
  const promised = [witness.commitment, challenge?.commitment];
  if (!created || recreated.length || promised.some((each) => each && each !== commitment)) {
    return { fault: "commitment" };
  }
  const seed = seedBehind(commitment, events.find((event) => event.type === "party_ended")?.seed);
  if (!seed) return { fault: "seed" };
  if (!started || restarted.length) return { fault: "salt" };
  // With a salt or dice of its own, a go would not have the same rolls as the others.
  if (challenge && (started.salt || started.dice !== "same")) return { fault: "salt" };
  const { practise = [] } = started;
  if (practise.join() !== (challenge?.practise ?? []).join()) return { fault: "practise" };

  // The salt is of those who sat at the start, and a `sit` may have come just too late for it.
  const starters = new Map();
  for (const event of events.slice(0, events.indexOf(started))) {
    if (event.type === "sat") starters.set(event.seat, event.player);
    if (event.type === "left") starters.delete(event.seat);
  }
  const own = witness.draws.filter(({ player }) => [...starters.values()].includes(player));
  if (own.some(({ entropy }) => !started.salt.split(",").includes(entropy))) {
    return { fault: "salt" };
  }

  // Rolls are counted here, or a server could skip one to reach a roll that it liked better.
  let [round, number, rolls] = [0, 0, 0];
  const unmatched = new Map(witness.rolls);
  for (const event of events) {
    if (event.type === "round_began") [round, number] = [round + 1, 0];
    if (event.type !== "rolled") continue;
    const name = `${round}.${++number}`;
    const totals = number % 2 ? practise : [];
    const shared = started.dice === "same" && fairRoll(seed, started.salt, name, totals);
    for (const { seat: roller, dice } of event.rolls) {
      const fair = shared || fairRoll(seed, started.salt, `${name}.${roller}`);
      if (!follows(dice, fair)) return { fault: "roll" };
      if (roller === seat && unmatched.get(event.step)?.join() === dice.join()) {
        unmatched.delete(event.step);
      }
    }
    rolls += shared ? 1 : event.rolls.length;
  }
  return rolls && !unmatched.size
    ? { fault: null, rolls, hasOwnEntropy: own.length > 0 }
    : { fault: "roll" };
}
