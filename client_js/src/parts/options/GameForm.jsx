// What the forms for a table and a party share: a title, a listing, and the clock that it needs.
/** @import { ComponentChildren } from "preact" */
import { useEffect, useRef, useState } from "preact/hooks";
import { LISTED_SECONDS } from "../../client/game/rules.js";
import { fitsInAddress, MAIN_LOBBY, withoutClosingMarks } from "../../client/links.js";
import { site } from "../../client/site.js";
import { Button } from "../../ui/Button.jsx";
import { Form, Problem, Select, TextField } from "../../ui/forms.jsx";
import { badText, isLongerThan, LONGEST_TITLE } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import "./GameForm.css";

/**
 * @typedef {"private" | "main" | "lobby"} Listing
 * @typedef {ReturnType<typeof useBasics>} Basics
 */

/** @type {Listing[]} */
const LISTINGS = site.main_lobby ? ["private", "main", "lobby"] : ["private", "lobby"];

/**
 * @param {string | null} lobby
 * @returns {{listing: Listing, lobbyName: string}}
 */
function listingOf(lobby) {
  if (lobby && lobby !== MAIN_LOBBY) return { listing: "lobby", lobbyName: lobby };
  return { listing: lobby && site.main_lobby ? "main" : "private", lobbyName: "" };
}

/**
 * @param {{title: string, lobby: string | null}} initial
 * @param {number} wantedSeconds
 * @param {boolean} isHosted Whether someone hosts the initial lobby, where a clock is optional.
 */
export function useBasics(initial, wantedSeconds, isHosted) {
  const [typed, setTyped] = useState({ title: initial.title, ...listingOf(initial.lobby) });
  const { listing, lobbyName } = typed;
  const isSameLobby = listing === "lobby" && lobbyName === initial.lobby;
  const named = isSameLobby ? lobbyName : withoutClosingMarks(lobbyName.trim());
  const needsClock = listing !== "private" && !(isHosted && isSameLobby);
  return {
    ...typed,
    lobby: { private: null, main: MAIN_LOBBY, lobby: named }[listing],
    needsClock,
    seconds: wantedSeconds || (needsClock ? LISTED_SECONDS : 0),
    /** @param {Partial<typeof typed>} changes */
    change: (changes) => setTyped((now) => ({ ...now, ...changes })),
  };
}

/** @param {{label: string, basics: Basics}} props */
export const TitleField = ({ label, basics }) => (
  <TextField
    label={label}
    dir="auto"
    value={basics.title}
    placeholder={t("front.heading")}
    onChange={(title) => basics.change({ title })}
  />
);

/** @param {{label: string, basics: Basics}} props */
export const ListingFields = ({ label, basics }) => (
  <>
    <Select
      label={label}
      value={basics.listing}
      choices={LISTINGS}
      text={(listing) => t(`listing.${listing}`)}
      onChange={(listing) => basics.change({ listing })}
    />
    {basics.listing === "lobby" && (
      <TextField
        label={t("listing.name")}
        dir="auto"
        value={basics.lobbyName}
        placeholder={t("lobby.example")}
        onChange={(lobbyName) => basics.change({ lobbyName })}
      />
    )}
  </>
);

/**
 * @typedef {{heading: string, action: string, busy?: boolean, problem: string,
 *   onBack: () => void}} GameFormProps
 * @param {GameFormProps & {basics: Basics, children: ComponentChildren,
 *   onSubmit: (checked: {title: string, lobby: string | null, turn_seconds: number}) => void}} props
 */
export function GameForm({ heading, action, basics, busy, problem, onSubmit, onBack, children }) {
  const [mistake, setMistake] = useState("");
  const top = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => top.current?.focus(), []);

  function submit() {
    const { lobby, seconds } = basics;
    const title = basics.title.trim() || t("front.heading");
    if (isLongerThan(title, LONGEST_TITLE)) return setMistake(badText("title"));
    if (lobby !== null && !fitsInAddress(lobby)) return setMistake(badText("lobby"));
    setMistake("");
    onSubmit({ title, lobby, turn_seconds: seconds });
  }

  return (
    <Form class="options-form card" onSubmit={submit}>
      <h1 ref={top} tabIndex={-1}>
        {heading}
      </h1>
      {children}
      <Problem text={mistake || problem} />
      <div class="pair">
        <Button label={t("new.back")} look="large" onClick={onBack} />
        <Button label={action} type="submit" look="primary large" busy={busy} />
      </div>
    </Form>
  );
}
