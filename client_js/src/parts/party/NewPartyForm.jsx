/** @import { LobbySettings, NewParty, Rules } from "../../client/protocol.js" */

import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { PRESETS } from "../../client/game/rules.js";
import { lobbyPath } from "../../client/links.js";
import { currentPerson } from "../../client/storage/people.js";
import { Select, useFields } from "../../ui/forms.jsx";
import { go, navigateAfter } from "../../ui/navigation.js";
import { rulesSummary } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";
import { Page } from "../frame/Page.jsx";
import { useMayHost } from "../hosting/use_may_host.js";
import { NotAHostPage } from "../hosting/WhoHosts.jsx";
import { Details, GameForm, ListingFields, TitleField, useBasics } from "../options/GameForm.jsx";
import { PictureChoices } from "../options/PictureChoices.jsx";
import { ClockField, HelperField, PartyRuleFields, partyRulesOf } from "../options/rule_fields.jsx";
import { getReady } from "../person/admission.js";

/** @typedef {Required<Pick<NewParty, "names" | "dice" | "helper" | "turn_seconds">> & {rules: Rules}} Setup */

/** @type {Setup} */
const USUAL = {
  rules: { ...PRESETS.classic, rounds: 3 },
  names: "typed",
  dice: "same",
  helper: "off",
  turn_seconds: 0,
};

/** @satisfies {Record<string, Setup>} What a host picks from, before any details. */
const OCCASIONS = {
  class: { ...USUAL, names: "made_up" },
  young: { ...USUAL, names: "made_up", rules: PRESETS.small },
  pub: { ...USUAL, rules: PRESETS.classic, turn_seconds: 20 },
  family: { ...USUAL, dice: "own" },
};
const PICTURES = { class: "🎒", young: "🧸", pub: "🍻", family: "🏡" };

/** @param {{lobby: string | null, lobbySettings?: LobbySettings | null}} props */
export function NewPartyForm({ lobby, lobbySettings }) {
  const [occasion, setOccasion] = useState(
    /** @type {keyof typeof OCCASIONS | undefined} */ (lobbySettings ? undefined : "class"),
  );
  const { rules, turn_seconds, names, helper } = lobbySettings ?? USUAL;
  const initial = lobbySettings
    ? { ...USUAL, rules, turn_seconds, names, helper }
    : OCCASIONS.class;
  const { values: details, setValues, field } = useFields(initial);
  const basics = useBasics({ title: "", lobby }, field("turn_seconds"), Boolean(lobbySettings));
  if (useMayHost() === false) return <NotAHostPage heading={t("front.party")} />;

  /** @param {Pick<NewParty, "title" | "lobby" | "turn_seconds">} checked */
  function submit(checked) {
    const rules = partyRulesOf(details.rules);
    const language = lobbySettings?.language ?? document.documentElement.lang;
    const body = { ...details, ...checked, rules, language };
    const made = getReady(currentPerson()).then(() => api("POST /api/parties", { body }));
    return navigateAfter(made, ({ code }) => go(`p/${code}/screen`));
  }

  const isClockAdded = basics.clock.value !== details.turn_seconds;
  const isAsChosen = occasion && details === OCCASIONS[occasion] && !isClockAdded;
  const summary = rulesSummary({ rules: details.rules, turn_seconds: basics.clock.value });
  return (
    <Page tab={t("front.party")}>
      <GameForm
        emoji="🎉"
        heading={t("front.party")}
        action={t("new_party.submit")}
        basics={basics}
        onSubmit={submit}
        onBack={() => go(lobby ? lobbyPath(lobby) : "")}
      >
        <PictureChoices
          label={t("purpose.question")}
          value={occasion}
          pictures={PICTURES}
          about={isAsChosen ? undefined : summary}
          text={(name) => [t(`new_party.${name}`), t(`new_party.${name}.about`)]}
          onChange={(name) => {
            setOccasion(name);
            setValues(OCCASIONS[name]);
          }}
        />
        <Details>
          <TitleField label={t("new_party.title")} basics={basics} />
          <Select
            label={t("new_party.names")}
            choices={/** @type {const} */ (["typed", "made_up"])}
            text={(names) => t(`new_party.names.${names}`)}
            {...field("names")}
          />
          <Select
            label={t("new_party.dice")}
            choices={/** @type {const} */ (["same", "own"])}
            text={(dice) => t(`new_party.dice.${dice}`)}
            {...field("dice")}
          />
          <ClockField forParties {...basics.clock} />
          <HelperField {...field("helper")} />
          <PartyRuleFields {...field("rules")} />
          <ListingFields label={t("new_party.listing")} basics={basics} />
        </Details>
        {isClockAdded && <small class="soft">{t("new_party.listed_clock")}</small>}
      </GameForm>
    </Page>
  );
}
