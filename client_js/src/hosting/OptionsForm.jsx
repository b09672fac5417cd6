/** @import { Rules, TableOptions } from "../protocol.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { LISTED_SECONDS } from "../game/rules.js";
import { fitsInAddress, MAIN_LOBBY, withoutClosingMarks } from "../links.js";
import { site } from "../site.js";
import { clockText } from "../text/house_rules.js";
import { isLongerThan, LONGEST_TITLE } from "../text/lengths.js";
import { badText } from "../text/refusals.js";
import { number, t } from "../text/translate.js";
import { Problem } from "../ui/Problem.jsx";
import { Select } from "../ui/Select.jsx";
import { Switch } from "../ui/Switch.jsx";
import { RulesPicker } from "./RulesPicker.jsx";
import "./OptionsForm.css";

const SEATS = [1, 2, 3, 4];
const CLOCK_SECONDS = [0, 10, 30, 60, 120];

/** @typedef {"private" | "main" | "lobby"} Listing */

/** @type {Listing[]} */
const LISTINGS = site.main_lobby ? ["private", "main", "lobby"] : ["private", "lobby"];

/**
 * @param {string | null} lobby
 * @returns {Listing}
 */
function listingOf(lobby) {
  if (lobby !== MAIN_LOBBY) return lobby ? "lobby" : "private";
  return site.main_lobby ? "main" : "private";
}

/**
 * A table's options, for a new table or for a change. Without `initial.seats`, those are fixed.
 * @param {{heading: string, action: string, busy?: boolean, problem: string,
 *   initial: Required<Omit<TableOptions, "seats">> & {rules: Rules, seats?: number},
 *   onSubmit: (options: TableOptions) => void, onBack: () => void}} props
 */
export function OptionsForm({ heading, action, initial, busy, problem, onSubmit, onBack }) {
  const [options, setOptions] = useState(initial);
  const [listing, setListing] = useState(listingOf(initial.lobby));
  const [typedLobby, setTypedLobby] = useState((listing === "lobby" && initial.lobby) || "");
  const [mistake, setMistake] = useState("");
  const top = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => top.current?.focus(), []);

  /** @param {Partial<typeof initial>} changes */
  const change = (changes) => setOptions((now) => ({ ...now, ...changes }));
  const listed = listing !== "private";
  const seconds = options.turn_seconds || (listed ? LISTED_SECONDS : 0);
  const clocks = [...new Set([...CLOCK_SECONDS, initial.turn_seconds])]
    .filter((choice) => choice || !listed)
    .sort((a, b) => a - b);

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const title = options.title.trim() || t("front.heading");
    const named =
      typedLobby === initial.lobby ? typedLobby : withoutClosingMarks(typedLobby.trim());
    const lobby = { private: null, main: MAIN_LOBBY, lobby: named }[listing];
    if (isLongerThan(title, LONGEST_TITLE)) return setMistake(badText("title"));
    if (lobby !== null && !fitsInAddress(lobby)) return setMistake(badText("lobby"));
    setMistake("");
    onSubmit({ ...options, title, lobby, turn_seconds: seconds });
  }

  return (
    <form class="options-form card" onSubmit={submit}>
      <h1 ref={top} tabIndex={-1}>
        {heading}
      </h1>
      <label class="field">
        <span>{t("new.title")}</span>
        <input
          dir="auto"
          value={options.title}
          placeholder={t("front.heading")}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <Select
        label={t("listing.label")}
        value={listing}
        choices={LISTINGS}
        text={(choice) => t(`listing.${choice}`)}
        onChange={setListing}
      />
      {listing === "lobby" && (
        <label class="field">
          <span>{t("listing.name")}</span>
          <input
            dir="auto"
            value={typedLobby}
            placeholder={t("lobby.example")}
            onInput={(event) => setTypedLobby(event.currentTarget.value)}
          />
        </label>
      )}
      <RulesPicker rules={options.rules} onChange={(rules) => change({ rules })} />
      <div class={options.seats ? "pair" : undefined}>
        {options.seats && (
          <Select
            label={t("new.seats")}
            value={options.seats}
            choices={SEATS}
            text={number}
            onChange={(seats) => change({ seats })}
          />
        )}
        <Select
          label={t("new.clock")}
          value={seconds}
          choices={clocks}
          text={clockText}
          onChange={(turn_seconds) => change({ turn_seconds })}
        />
      </div>
      <Switch
        label={t("coach.option")}
        on={options.coach}
        onChange={(coach) => change({ coach })}
      />
      <Problem text={mistake || problem} />
      <div class="pair">
        <button type="button" class="button large" onClick={onBack}>
          {t("new.back")}
        </button>
        <button type="submit" class="button primary large" aria-disabled={busy}>
          {action}
        </button>
      </div>
    </form>
  );
}
