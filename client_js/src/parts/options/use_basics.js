import { useState } from "preact/hooks";
import { LISTED_SECONDS } from "../../client/game/rules.js";
import { fitsInAddress, MAIN_LOBBY, withoutClosingMarks } from "../../client/links.js";
import { site } from "../../client/site.js";
import { isLongerThan, LONGEST_TITLE } from "../../ui/text/lengths.js";
import { badText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/**
 * @typedef {"private" | "main" | "lobby"} Listing
 * @typedef {ReturnType<typeof useBasics>} Basics
 */

/**
 * @param {string | null} lobby
 * @returns {Listing}
 */
function listingOf(lobby) {
  if (lobby !== MAIN_LOBBY) return lobby ? "lobby" : "private";
  return site.main_lobby ? "main" : "private";
}

/**
 * What the forms for a table and a party share: a title, a listing, and the clock that it needs.
 * @param {{title: string, lobby: string | null}} initial
 * @param {number} wantedSeconds
 * @param {boolean} [isHosted] Whether someone hosts the initial lobby, where a clock is optional.
 */
export function useBasics(initial, wantedSeconds, isHosted = false) {
  const [title, setTitle] = useState(initial.title);
  const [listing, setListing] = useState(listingOf(initial.lobby));
  const [typedLobby, setTypedLobby] = useState((listing === "lobby" && initial.lobby) || "");
  const [mistake, setMistake] = useState("");
  const isAtHome = isHosted && listing === "lobby" && typedLobby === initial.lobby;
  const needsClock = listing !== "private" && !isAtHome;
  const seconds = wantedSeconds || (needsClock ? LISTED_SECONDS : 0);

  /** The options to send, unless there is a `mistake`. */
  function check() {
    const named =
      typedLobby === initial.lobby ? typedLobby : withoutClosingMarks(typedLobby.trim());
    const lobby = { private: null, main: MAIN_LOBBY, lobby: named }[listing];
    if (isLongerThan(title.trim(), LONGEST_TITLE)) return setMistake(badText("title"));
    if (lobby !== null && !fitsInAddress(lobby)) return setMistake(badText("lobby"));
    setMistake("");
    return { title: title.trim() || t("front.heading"), lobby, turn_seconds: seconds };
  }

  /** @param {number[]} clocks */
  const allowed = (clocks) => clocks.filter((clock) => clock || !needsClock);

  return {
    title,
    setTitle,
    listing,
    setListing,
    typedLobby,
    setTypedLobby,
    seconds,
    allowed,
    mistake,
    check,
  };
}
