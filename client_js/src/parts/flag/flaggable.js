// The words on the screen that a stranger wrote. To *flag* them is to report them to the admins.
/** @import { Picture } from "../../client/protocol.js" */
import { useLayoutEffect } from "preact/hooks";
import { DEFAULT_TITLE, QUICK_TITLE } from "../../client/protocol.js";
import { people } from "../../client/storage/people.js";
import { pictureNamed } from "../../ui/text/made_up_names.js";
import { isNameless } from "../../ui/text/names.js";

/** Of a seat that is only held, or whose player was removed. */
const NO_NAME = "…";

/**
 * @typedef {{name: string, player?: string, seat?: number, picture?: Picture | null,
 *   bot?: string | null, removed?: boolean}} Named A party's leaders come with only a `seat`.
 *
 * @typedef {object} Shown A game or a lobby, with what the screen shows of it.
 * @property {string} [code] A game's.
 * @property {string | null} [lobby] With no `code`, the lobby that this is.
 * @property {string} [title]
 * @property {string | null} [host]
 * @property {readonly (Named | null)[]} [seats]
 *
 * @typedef {{kind: "name" | "title" | "lobby", text: string, seat?: number,
 *   body: {code?: string, lobby?: string, player?: string}}} Flaggable
 */

/** @type {Set<Shown[]>} */
const further = new Set();

/** What parts of the page have added with `useFlaggable`. */
export const furtherShown = () => [...further].flat();

/**
 * Adds to what the page's flag lists. One with no `code` or `lobby` is of the page's own.
 * @param {Shown[]} shown
 */
export function useFlaggable(shown) {
  useLayoutEffect(() => {
    further.add(shown);
    return () => void further.delete(shown);
  });
}

/** @param {Named} named */
const isTyped = ({ name, picture, bot, removed }) =>
  !(
    picture ||
    bot ||
    removed ||
    !name ||
    name === NO_NAME ||
    isNameless(name) ||
    pictureNamed(name)
  );

/**
 * @param {Shown[]} shown The page's own game or lobby first.
 * @param {(string | null)[]} own Players on this device, besides those whom the server keeps.
 * @returns {Generator<Flaggable>}
 */
export function* flaggableIn(shown, own) {
  const known = people().flatMap(({ player, former = [] }) => [player, ...former]);
  const ours = new Set([...own, ...known].filter(Boolean));
  const listed = new Set();
  /** @param {unknown[]} key */
  const isNew = (...key) => !listed.has(String(key)) && listed.add(String(key));
  for (const each of shown) {
    const { code, lobby } = each.code || each.lobby ? each : shown[0];
    const { title, host, seats = [] } = each;
    const body = code ? { code } : { lobby: lobby ?? undefined };
    const isChosen = !code || (title !== DEFAULT_TITLE && title !== QUICK_TITLE);
    if (title && isChosen && !ours.has(host) && isNew(code ?? lobby)) {
      yield { kind: code ? "title" : "lobby", text: title, body };
    }
    for (const named of seats) {
      if (!named || ours.has(named.player) || !isTyped(named)) continue;
      const { player, seat, name } = named;
      if (isNew(player ?? seat, name))
        yield { kind: "name", text: name, seat, body: { ...body, player } };
    }
  }
}
