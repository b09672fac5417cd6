/** @import { LobbySettings, Rules, TableOptions } from "../../client/protocol.js" */
/** @import { GameFormProps } from "./GameForm.jsx" */
import { useState } from "preact/hooks";
import { LISTED_SECONDS, PRESETS } from "../../client/game/rules.js";
import { lobbyPath } from "../../client/links.js";
import { Select, Switch } from "../../ui/forms.jsx";
import { go } from "../../ui/navigation.js";
import { number, t } from "../../ui/text/translate.js";
import { Page } from "../frame/Page.jsx";
import { GameForm, ListingFields, TitleField, useBasics } from "./GameForm.jsx";
import { useCreateTable } from "./intent.js";
import { ClockField, RulesPicker } from "./rule_fields.jsx";

const SEATS = [1, 2, 3, 4];

/**
 * A table's options, for a new table or for a change. Without `initial.seats`, those are fixed.
 * @param {GameFormProps & {isHosted?: boolean, onSubmit: (options: TableOptions) => void,
 *   initial: Required<Omit<TableOptions, "seats">> & {rules: Rules, seats?: number}}} props
 */
export function OptionsForm({ initial, isHosted, onSubmit, ...form }) {
  const [options, setOptions] = useState(initial);
  // Only a hosted lobby lists a table that has no clock.
  const basics = useBasics(initial, options.turn_seconds, isHosted || !initial.turn_seconds);
  /** @param {Partial<typeof initial>} changes */
  const change = (changes) => setOptions((now) => ({ ...now, ...changes }));
  return (
    <GameForm {...form} basics={basics} onSubmit={(more) => onSubmit({ ...options, ...more })}>
      <TitleField label={t("new.title")} basics={basics} />
      <ListingFields label={t("listing.label")} basics={basics} />
      <RulesPicker value={options.rules} onChange={(rules) => change({ rules })} />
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
        <ClockField
          value={basics.seconds}
          isRequired={basics.needsClock}
          onChange={(turn_seconds) => change({ turn_seconds })}
        />
      </div>
      <Switch
        label={t("coach.option")}
        on={options.coach}
        onChange={(coach) => change({ coach })}
      />
    </GameForm>
  );
}

/** @param {{lobby: string | null, lobbySettings?: LobbySettings | null}} props */
export function NewTableForm({ lobby, lobbySettings }) {
  const { run: create, busy, problem } = useCreateTable();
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
        busy={busy}
        problem={problem}
        onSubmit={create}
        onBack={() => go(lobby ? lobbyPath(lobby) : "")}
      />
    </Page>
  );
}
