import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../shell/Problem.jsx";
import { Select } from "../shell/Select.jsx";
import { clockText, PRESETS } from "../text/house_rules.js";
import { isLongerThan, LONGEST_TITLE } from "../text/lengths.js";
import { number, t } from "../text/translate.js";
import { RulesPicker } from "./RulesPicker.jsx";
import { useCreateTable } from "./use_create_table.js";
import "./NewTableForm.css";

const SEATS = [1, 2, 3, 4];
const CLOCK_SECONDS = [0, 10, 30, 60, 120];

/** @param {{onBack: () => void}} props */
export function NewTableForm({ onBack }) {
  const [typedTitle, setTypedTitle] = useState("");
  const [rules, setRules] = useState(PRESETS.classic);
  const [seats, setSeats] = useState(4);
  const [seconds, setSeconds] = useState(0);
  const { create, busy, problem, setProblem } = useCreateTable();
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const title = typedTitle.trim();
    if (isLongerThan(title, LONGEST_TITLE)) {
      setProblem(t("error.title_too_long", { count: LONGEST_TITLE }));
    } else {
      create({ title: title || undefined, rules, seats, turn_seconds: seconds });
    }
  }

  return (
    <form class="new-table card" onSubmit={submit}>
      <h1 ref={heading} tabIndex={-1}>
        {t("new.heading")}
      </h1>
      <label class="field">
        <span>{t("new.title")}</span>
        <input
          dir="auto"
          value={typedTitle}
          placeholder={t("front.heading")}
          onInput={(event) => setTypedTitle(event.currentTarget.value)}
        />
      </label>
      <RulesPicker rules={rules} onChange={setRules} />
      <div class="pair">
        <Select
          label={t("new.seats")}
          value={seats}
          choices={SEATS}
          text={number}
          onChange={setSeats}
        />
        <Select
          label={t("new.clock")}
          value={seconds}
          choices={CLOCK_SECONDS}
          text={clockText}
          onChange={setSeconds}
        />
      </div>
      <Problem text={problem} />
      <div class="pair">
        <button type="button" class="button large" onClick={onBack}>
          {t("new.back")}
        </button>
        <button type="submit" class="button primary large" aria-disabled={busy}>
          {t("new.submit")}
        </button>
      </div>
    </form>
  );
}
