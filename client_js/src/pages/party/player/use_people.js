/** @import { Person } from "../../../client/storage/guests.js" */
import { useState } from "preact/hooks";
import { keepPeople, peopleAt } from "../../../client/storage/guests.js";
import { randomHex } from "../../../client/storage/identity.js";
import { go } from "../../../ui/navigation.js";

/** @typedef {ReturnType<typeof usePeople>} People */

/** Kept in the history entry, so that a link asks again who is playing but a reload doesn't. */
const rememberAsked = () => history.replaceState({ ...history.state, askedWho: true }, "");

/**
 * Those who play at this party on this device, and which of them has it now.
 * @param {string} code
 */
export function usePeople(code) {
  const [people, setPeople] = useState(() => peopleAt(code));
  const [isAsking, setAsking] = useState(people.length > 1 && !history.state?.askedWho);
  const [person, ...others] = people;

  /** @param {Person[]} changed */
  function keep(changed) {
    keepPeople(code, changed);
    setPeople(changed);
  }

  /** @param {Partial<Person>} changes */
  function update(changes) {
    const stored = peopleAt(code);
    const isThem = (/** @type {Person} */ { secret }) => secret === person.secret;
    keep([{ ...person, ...stored.find(isThem), ...changes }, ...stored.filter((p) => !isThem(p))]);
  }

  return {
    person,
    others,
    update,
    isAsking,
    ask: () => setAsking(true),

    /** @param {Person} [chosen] Left out for someone new. */
    handTo(chosen = { secret: randomHex() }) {
      const rest = peopleAt(code).filter(({ secret, name }) => name && secret !== chosen.secret);
      if (chosen !== person) keep([{ ...chosen, left: false }, ...rest]);
      rememberAsked();
      setAsking(false);
    },

    /** @param {string} next */
    moveOn(next) {
      const there = peopleAt(next).filter(({ name }) => name);
      const everyone = [{ ...person, left: false }, ...there, ...others]
        .filter((one, index, all) => all.findIndex((p) => p.secret === one.secret) === index)
        .map((one) => ({ ...one, movedOn: false }));
      keepPeople(next, everyone);
      update({ movedOn: true });
      go(`p/${next}`);
      rememberAsked();
    },
  };
}
