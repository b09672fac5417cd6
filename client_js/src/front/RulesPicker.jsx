/** @import { Rules } from "../protocol.js" */
import { Select } from "../shell/Select.jsx";
import { CHOICES, PRESETS, RULE_NAMES, ruleText, shownRules } from "../text/house_rules.js";
import { t } from "../text/translate.js";
import "./RulesPicker.css";

const PRESET_NAMES = /** @type {(keyof typeof PRESETS)[]} */ (Object.keys(PRESETS));

/** @param {{rules: Rules, onChange: (rules: Rules) => void}} props */
export function RulesPicker({ rules, onChange }) {
  return (
    <fieldset class="rules-picker">
      <legend>{t("rules.heading")}</legend>
      <div class="presets">
        {PRESET_NAMES.map((preset) => (
          <label key={preset}>
            <input
              type="radio"
              name="preset"
              checked={RULE_NAMES.every((name) => PRESETS[preset][name] === rules[name])}
              onChange={() => onChange(PRESETS[preset])}
            />
            <b>{t(`preset.${preset}`)}</b>
            <small class="soft">{t(`preset.${preset}.about`)}</small>
          </label>
        ))}
      </div>
      <details>
        <summary>{t("rules.change")}</summary>
        <div class="rule-fields">
          {shownRules(rules).map((name) => (
            <Select
              key={name}
              label={t(`rules.${name}`)}
              value={rules[name]}
              choices={CHOICES[name]}
              text={(value) => ruleText(name, value)}
              onChange={(value) => onChange({ ...rules, [name]: value })}
            />
          ))}
        </div>
      </details>
    </fieldset>
  );
}
