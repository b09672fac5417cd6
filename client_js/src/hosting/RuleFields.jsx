/** @import { Rules } from "../protocol.js" */
import { CHOICES } from "../protocol.js";
import { ruleText } from "../text/house_rules.js";
import { t } from "../text/translate.js";
import { Select } from "../ui/Select.jsx";

/** @param {{names: (keyof Rules)[], rules: Rules, onChange: (rules: Rules) => void}} props */
export function RuleFields({ names, rules, onChange }) {
  return (
    <>
      {names.map((name) => (
        <Select
          key={name}
          label={t(`rules.${name}`)}
          value={rules[name]}
          choices={CHOICES[name]}
          text={(value) => ruleText(name, value)}
          onChange={(value) => onChange({ ...rules, [name]: value })}
        />
      ))}
    </>
  );
}
