/** @import { Rules } from "../../client/protocol.js" */
import { PRESETS, RULE_NAMES, shownRules } from "../../client/game/rules.js";
import { Choices } from "../../ui/Choices.jsx";
import { t } from "../../ui/text/translate.js";
import { RuleFields } from "./RuleFields.jsx";
import "./RulesPicker.css";

const PRESET_NAMES = /** @type {(keyof typeof PRESETS)[]} */ (Object.keys(PRESETS));

/** @param {{rules: Rules, onChange: (rules: Rules) => void}} props */
export function RulesPicker({ rules, onChange }) {
  return (
    <fieldset class="rules-picker">
      <legend>{t("rules.heading")}</legend>
      <Choices
        name="preset"
        value={PRESET_NAMES.find((preset) =>
          RULE_NAMES.every((name) => PRESETS[preset][name] === rules[name]),
        )}
        choices={PRESET_NAMES}
        text={(preset) => [t(`preset.${preset}`), t(`preset.${preset}.about`)]}
        onChange={(preset) => onChange(PRESETS[preset])}
      />
      <details>
        <summary>{t("rules.change")}</summary>
        <div class="rule-fields">
          <RuleFields names={shownRules(rules)} rules={rules} onChange={onChange} />
        </div>
      </details>
    </fieldset>
  );
}
