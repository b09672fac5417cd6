/** @import { LobbySettings, Rules, TableOptions } from "../../client/protocol.js" */
/** @import { Failure } from "../../ui/actions.jsx" */
/** @import { Checked, GameFormProps } from "./GameForm.jsx" */
import { PRESETS, shownRules } from "../../client/game/rules.js";
import { lobbyPath } from "../../client/links.js";
import { LISTED_SECONDS } from "../../client/protocol.js";
import { Select, Switch, useFields } from "../../ui/forms.jsx";
import { go } from "../../ui/navigation.js";
import { number, t } from "../../ui/text/translate.js";
import { Page } from "../frame/Page.jsx";
import { Details, GameForm, ListingFields, TitleField, useBasics } from "./GameForm.jsx";
import { createTable } from "./intent.js";
import { ClockField, PresetPicker, RuleFields } from "./rule_fields.jsx";

const SEATS = [1, 2, 3, 4];

/**
 * A table's options, for a new table or for a change. Without `initial.seats`, those are fixed.
 * @param {GameFormProps & {isHosted?: boolean, onSubmit: (options: TableOptions) => Promise<Failure>,
 *   initial: Required<Omit<TableOptions, "seats" | "shareable">> & {rules: Rules, seats?: number}}} props
 */
export function OptionsForm({ initial, isHosted, onSubmit, ...form }) {
  const { values, field } = useFields({ seats: 0, ...initial });
  const { seats, ...options } = values;
  // Only a hosted lobby lists a table that has no clock.
  const basics = useBasics(initial, field("turn_seconds"), isHosted || !initial.turn_seconds);
  /** @param {Checked} checked */
  const submit = (checked) => onSubmit({ ...options, ...checked, seats: seats || undefined });
  return (
    <GameForm {...form} emoji="👥" basics={basics} onSubmit={submit}>
      <PresetPicker {...field("rules")} />
      <Details>
        <TitleField label={t("new.title")} basics={basics} />
        <ListingFields label={t("listing.label")} basics={basics} />
        {seats > 0 && (
          <Select label={t("new.seats")} choices={SEATS} text={number} {...field("seats")} />
        )}
        <ClockField {...basics.clock} />
        <RuleFields names={shownRules(values.rules)} {...field("rules")} />
        <Switch label={t("coach.option")} {...field("coach")} />
      </Details>
    </GameForm>
  );
}

/** @param {{lobby: string | null, lobbySettings?: LobbySettings | null}} props */
export function NewTableForm({ lobby, lobbySettings }) {
  return (
    <Page>
      <OptionsForm
        heading={t("new.heading")}
        action={t("new.submit")}
        initial={{
          title: "",
          rules: lobbySettings?.rules ?? PRESETS.classic,
          seats: 4,
          turn_seconds: lobbySettings?.turn_seconds ?? (lobby ? LISTED_SECONDS : 0),
          lobby,
          coach: false,
        }}
        isHosted={Boolean(lobbySettings)}
        onSubmit={createTable}
        onBack={() => go(lobby ? lobbyPath(lobby) : "")}
      />
    </Page>
  );
}
