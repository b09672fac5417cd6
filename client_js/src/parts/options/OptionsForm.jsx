/** @import { Rules, TableOptions } from "../../client/protocol.js" */

import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { Select } from "../../ui/Select.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { clockText } from "../../ui/text/house_rules.js";
import { number, t } from "../../ui/text/translate.js";
import { clocksWith, TABLE_CLOCKS } from "./clocks.js";
import { ListingFields } from "./ListingFields.jsx";
import { RulesPicker } from "./RulesPicker.jsx";
import { TitleField } from "./TitleField.jsx";
import { useBasics } from "./use_basics.js";
import "./OptionsForm.css";

const SEATS = [1, 2, 3, 4];

/**
 * A table's options, for a new table or for a change. Without `initial.seats`, those are fixed.
 * @param {{heading: string, action: string, busy?: boolean, isHosted?: boolean, problem: string,
 *   initial: Required<Omit<TableOptions, "seats">> & {rules: Rules, seats?: number},
 *   onSubmit: (options: TableOptions) => void, onBack: () => void}} props
 */
export function OptionsForm({
  heading,
  action,
  initial,
  busy,
  isHosted,
  problem,
  onSubmit,
  onBack,
}) {
  const [options, setOptions] = useState(initial);
  // Only a hosted lobby lists a table that has no clock.
  const basics = useBasics(initial, options.turn_seconds, isHosted || !initial.turn_seconds);
  const top = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => top.current?.focus(), []);

  /** @param {Partial<typeof initial>} changes */
  const change = (changes) => setOptions((now) => ({ ...now, ...changes }));
  const clocks = clocksWith(TABLE_CLOCKS, initial.turn_seconds);

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const checked = basics.check();
    if (checked) onSubmit({ ...options, ...checked });
  }

  return (
    <form class="options-form card" onSubmit={submit}>
      <h1 ref={top} tabIndex={-1}>
        {heading}
      </h1>
      <TitleField label={t("new.title")} basics={basics} />
      <ListingFields label={t("listing.label")} basics={basics} />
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
          value={basics.seconds}
          choices={basics.allowed(clocks)}
          text={clockText}
          onChange={(turn_seconds) => change({ turn_seconds })}
        />
      </div>
      <Switch
        label={t("coach.option")}
        on={options.coach}
        onChange={(coach) => change({ coach })}
      />
      <Problem text={basics.mistake || problem} />
      <div class="pair">
        <Button label={t("new.back")} look="large" onClick={onBack} />
        <Button label={action} type="submit" look="primary large" busy={busy} />
      </div>
    </form>
  );
}
