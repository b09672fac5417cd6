// The fields for house rules, which a table, a party and a lobby all have.
/** @import { LobbySettings, Rules } from "../../client/protocol.js" */
/** @import { Field } from "../../ui/forms.jsx" */
import { useState } from "preact/hooks";
import { PRESETS, RULE_NAMES, shownRules } from "../../client/game/rules.js";
import { CHOICES, PARTY_RULES } from "../../client/protocol.js";
import { HELP_STEPS } from "../../client/storage/preferences.js";
import { Select } from "../../ui/forms.jsx";
import { clockText, rulesSummary, ruleText } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";
import { Details } from "./GameForm.jsx";
import { PictureChoices } from "./PictureChoices.jsx";
import "./rule_fields.css";

const PRESET_NAMES = /** @type {(keyof typeof PRESETS)[]} */ (Object.keys(PRESETS));
const PRESET_PICTURES = { classic: "🎲", quick: "⏱️", little: "🐣", small: "🧸", big: "🐘" };
const TABLE_CLOCKS = [0, 10, 30, 60, 120];
const PARTY_CLOCKS = [0, 10, 20, 30, 60, 120];

/** @param {Field<Rules> & {names: (keyof Rules)[]}} props */
export const RuleFields = ({ names, value: rules, onChange }) =>
  names.map((name) => (
    <Select
      key={name}
      label={t(`rules.${name}`)}
      value={rules[name]}
      choices={CHOICES[name]}
      text={(value) => ruleText(name, value)}
      onChange={(value) => onChange({ ...rules, [name]: value })}
    />
  ));

/** @param {Field<Rules>} field Only the rules that a party or a challenge has. */
export const PartyRuleFields = (field) => (
  <RuleFields names={shownRules(field.value).filter((it) => PARTY_RULES.includes(it))} {...field} />
);

/** @param {Rules} rules The server refuses a rule that only tables have. */
export const partyRulesOf = (rules) =>
  Object.fromEntries(PARTY_RULES.map((name) => [name, rules[name]]));

/**
 * @param {Field<Rules> & {rounds?: number}} props `rounds` cuts the longer presets short.
 */
export function PresetPicker({ value: rules, onChange, rounds }) {
  /** @param {keyof typeof PRESETS} preset */
  const rulesOf = (preset) => ({
    ...PRESETS[preset],
    rounds: Math.min(PRESETS[preset].rounds, rounds ?? Infinity),
  });
  const chosen = PRESET_NAMES.find((preset) =>
    RULE_NAMES.every((name) => rulesOf(preset)[name] === rules[name]),
  );
  return (
    <PictureChoices
      label={t("rules.heading")}
      value={chosen}
      pictures={PRESET_PICTURES}
      text={(preset) => [
        t(`preset.${preset}`),
        rounds ? rulesSummary({ rules: rulesOf(preset) }) : t(`preset.${preset}.about`),
      ]}
      about={chosen ? undefined : rulesSummary({ rules })}
      onChange={(preset) => onChange(rulesOf(preset))}
    />
  );
}

/** @param {Field<Rules>} field */
export const RulesPicker = (field) => (
  <div>
    <PresetPicker {...field} />
    <Details>
      <RuleFields names={shownRules(field.value)} {...field} />
    </Details>
  </div>
);

/** @param {Field<number> & {forParties?: boolean, isRequired?: boolean}} props In seconds. */
export function ClockField({ forParties, isRequired, ...field }) {
  // A bot may have set a clock that is not a usual one.
  const [initial] = useState(field.value);
  const usual = forParties ? PARTY_CLOCKS : TABLE_CLOCKS;
  const clocks = [...new Set([...usual, initial, field.value])];
  const choices = clocks.filter((seconds) => seconds || !isRequired).sort((a, b) => a - b);
  return <Select label={t("new.clock")} choices={choices} text={clockText} {...field} />;
}

/** @param {Field<LobbySettings["helper"]>} field */
export const HelperField = (field) => (
  <Select
    label={t("new_party.helper")}
    choices={HELP_STEPS}
    text={(step) => t(`helper.${step}`)}
    {...field}
  />
);
