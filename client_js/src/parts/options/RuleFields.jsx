/** @import { Rules } from "../../client/protocol.js" */
import { CHOICES } from "../../client/protocol.js";
import { Select } from "../../ui/Select.jsx";
import { ruleText } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";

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
