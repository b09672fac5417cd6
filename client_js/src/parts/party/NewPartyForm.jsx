/** @import { LobbySettings, NewParty, Rules } from "../../client/protocol.js" */

import { useEffect, useRef, useState } from "preact/hooks";
import { shownRules } from "../../client/game/rules.js";
import { lobbyPath } from "../../client/links.js";
import { PARTY_RULES } from "../../client/protocol.js";
import { HELP_STEPS } from "../../client/storage/preferences.js";
import { Button } from "../../ui/Button.jsx";
import { Choices } from "../../ui/Choices.jsx";
import { go } from "../../ui/navigation.js";
import { Problem } from "../../ui/Problem.jsx";
import { Select } from "../../ui/Select.jsx";
import { clockText, rulesSummary } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";
import { Page } from "../frame/Page.jsx";
import { clocksWith, PARTY_CLOCKS } from "../options/clocks.js";
import { ListingFields } from "../options/ListingFields.jsx";
import { RuleFields } from "../options/RuleFields.jsx";
import { TitleField } from "../options/TitleField.jsx";
import { useBasics } from "../options/use_basics.js";
import { useCreate } from "../options/use_create.js";
import { OCCASIONS } from "./occasions.js";

/** @typedef {Required<Pick<NewParty, "names" | "dice" | "helper" | "turn_seconds">> & {rules: Rules}} Details */

const OCCASION_NAMES = /** @type {(keyof typeof OCCASIONS)[]} */ (Object.keys(OCCASIONS));

/** @type {(lobbySettings: LobbySettings) => Details} */
const detailsOf = ({ rules, turn_seconds, names, helper }) => ({
  rules,
  turn_seconds,
  names,
  helper,
  dice: "same",
});

/** @param {{lobby: string | null, lobbySettings?: LobbySettings | null}} props */
export function NewPartyForm({ lobby, lobbySettings }) {
  const [occasion, setOccasion] = useState(lobbySettings ? undefined : OCCASION_NAMES[0]);
  const [details, setDetails] = useState(
    lobbySettings ? detailsOf(lobbySettings) : OCCASIONS[OCCASION_NAMES[0]],
  );
  const basics = useBasics({ title: "", lobby }, details.turn_seconds, Boolean(lobbySettings));
  const { create, busy, problem } = useCreate("api/parties");
  const top = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => top.current?.focus(), []);

  /** @param {Partial<Details>} changes */
  const change = (changes) => setDetails((now) => ({ ...now, ...changes }));

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const checked = basics.check();
    if (!checked) return;
    const rules = Object.fromEntries(PARTY_RULES.map((name) => [name, details.rules[name]]));
    const language = lobbySettings?.language ?? document.documentElement.lang;
    create({ ...details, ...checked, rules, language }, (code) => go(`p/${code}/screen`));
  }

  return (
    <Page tab={t("front.party")}>
      <form class="options-form card" onSubmit={submit}>
        <h1 ref={top} tabIndex={-1}>
          {t("front.party")}
        </h1>
        <p class="soft">{t("newparty.about")}</p>
        <Choices
          name="occasion"
          value={occasion}
          choices={OCCASION_NAMES}
          text={(name) => [t(`newparty.${name}`), t(`newparty.${name}.about`)]}
          onChange={(name) => {
            setOccasion(name);
            setDetails(OCCASIONS[name]);
          }}
        />
        <details>
          <summary>{t("rules.change")}</summary>
          <div class="rule-fields">
            <TitleField label={t("newparty.title")} basics={basics} />
            <Select
              label={t("newparty.names")}
              value={details.names}
              choices={/** @type {const} */ (["typed", "made_up"])}
              text={(names) => t(`newparty.names.${names}`)}
              onChange={(names) => change({ names })}
            />
            <Select
              label={t("newparty.dice")}
              value={details.dice}
              choices={/** @type {const} */ (["same", "own"])}
              text={(dice) => t(`newparty.dice.${dice}`)}
              onChange={(dice) => change({ dice })}
            />
            <Select
              label={t("new.clock")}
              value={basics.seconds}
              choices={basics.allowed(clocksWith(PARTY_CLOCKS, details.turn_seconds))}
              text={clockText}
              onChange={(turn_seconds) => change({ turn_seconds })}
            />
            <Select
              label={t("newparty.helper")}
              value={details.helper}
              choices={HELP_STEPS}
              text={(step) => t(`helper.${step}`)}
              onChange={(helper) => change({ helper })}
            />
            <RuleFields
              names={shownRules(details.rules).filter((name) => PARTY_RULES.includes(name))}
              rules={details.rules}
              onChange={(rules) => change({ rules })}
            />
            <ListingFields label={t("newparty.listing")} basics={basics} />
          </div>
        </details>
        <small class="soft">
          {rulesSummary({ rules: details.rules, turn_seconds: basics.seconds })}
          {basics.seconds !== details.turn_seconds && `. ${t("newparty.listed_clock")}`}
        </small>
        <Problem text={basics.mistake || problem} />
        <div class="pair">
          <Button
            label={t("new.back")}
            look="large"
            onClick={() => go(lobby ? lobbyPath(lobby) : "")}
          />
          <Button label={t("newparty.submit")} type="submit" look="primary large" busy={busy} />
        </div>
      </form>
    </Page>
  );
}
