// The desk's switches and forms for a lobby's settings.
/** @import { LobbyChoices, LobbySettings } from "../../../client/protocol.js" */
/** @import { Field } from "../../../ui/forms.jsx" */

import { useContext, useState } from "preact/hooks";
import { ClockField, HelperField, RulesPicker } from "../../../parts/options/rule_fields.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Fold } from "../../../ui/cards.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { Choices, Form, TextField } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { OwnerActions } from "../OwnerButton.jsx";
import "./settings.css";

/** @typedef {"lock" | "names" | "public" | "spoken"} SwitchName */

/** @type {Record<LobbySettings["purpose"], SwitchName[]>} What an owner needs while people play. */
const AT_HAND = { class: ["lock", "spoken"], club: ["lock", "names", "public"], family: [] };

/**
 * The switches that are `atHand` for this lobby's purpose, or else the others. Each takes effect at
 * once, with no Save.
 * @param {{settings: LobbySettings, atHand?: boolean}} props
 */
export function Switches({ settings, atHand = false }) {
  const act = useContext(OwnerActions);
  const madeUp = settings.names === "made_up";
  const language = document.documentElement.lang;
  /** @type {[SwitchName, string, boolean, LobbyChoices][]} */
  const switches = [
    ["lock", "🔒", settings.locked, { locked: !settings.locked }],
    ["names", "🦊", madeUp, madeUp ? { names: "typed" } : { names: "made_up", language }],
    ["public", "📣", settings.public, { public: !settings.public }],
    ["spoken", "🗣️", settings.spoken, { spoken: !settings.spoken }],
  ];
  const shown = switches.filter(([name]) => AT_HAND[settings.purpose].includes(name) === atHand);
  if (shown.length === 0) return null;
  return (
    <div class="lobby-switches">
      {shown.map(([name, emoji, isOn, body]) => (
        <button
          key={name}
          type="button"
          role="switch"
          aria-checked={isOn}
          onClick={() => act("change", { body })}
        >
          <Emoji of={emoji} />
          <b>{t(`lobby.switch.${name}`)}</b>
          <small>{t(`lobby.switch.${name}.about`)}</small>
        </button>
      ))}
    </div>
  );
}

/**
 * One form's draft. Only its changes are saved, so two owners don't undo each other's work.
 * @param {LobbySettings} settings
 */
export function useDraft(settings) {
  const act = useContext(OwnerActions);
  const [changes, setChanges] = useState(/** @type {Partial<LobbySettings>} */ ({}));
  const [saved, setSaved] = useState(/** @type {{changes: object, over: object} | null} */ (null));
  const isSaved = saved?.changes === changes;
  // What was saved stays in view until the new settings come over the lobby's socket.
  const shown = isSaved && saved.over !== settings ? settings : { ...settings, ...changes };

  /** @type {<Name extends keyof LobbySettings>(name: Name) => Field<LobbySettings[Name]>} */
  const field = (name) => ({
    value: shown[name],
    onChange: (value) =>
      setChanges((now) => ({ ...(now !== saved?.changes && now), [name]: value })),
  });

  async function save() {
    if (!isSaved && (await act("change", { body: changes }))) setSaved({ changes, over: settings });
  }

  const label = t(isSaved ? "lobby.saved" : "lobby.save");
  const button = (
    <Button label={label} type="submit" look="primary" busy={isSaved} aria-live="polite" />
  );
  return { field, save, button };
}

/** @param {{settings: LobbySettings}} props */
export function RulesForm({ settings }) {
  const { field, save, button } = useDraft(settings);
  return (
    <Fold heading={t("lobby.rules")}>
      <Form class="stack" onSubmit={save}>
        <RulesPicker {...field("rules")} />
        <ClockField forParties {...field("turn_seconds")} />
        <HelperField {...field("helper")} />
        {button}
      </Form>
    </Fold>
  );
}

/** @param {{settings: LobbySettings}} props */
export function ProfileForm({ settings }) {
  const { field, save, button } = useDraft(settings);
  return (
    <Fold heading={t("lobby.profile")}>
      <Form class="stack" onSubmit={save}>
        <TextField label={t("lobby.profile.title")} dir="auto" {...field("title")} />
        <TextField label={t("lobby.profile.about")} dir="auto" {...field("about")} />
        {button}
      </Form>
    </Fold>
  );
}

/**
 * Whom the lobby is for, and the switches that such a lobby seldom needs.
 * @param {{settings: LobbySettings}} props
 */
export function PurposeForm({ settings }) {
  const { field, save, button } = useDraft(settings);
  return (
    <Fold heading={t("desk.purpose")}>
      <Form class="stack" onSubmit={save}>
        <Choices
          name="purpose"
          choices={/** @type {const} */ (["class", "club", "family"])}
          text={(purpose) => [t(`purpose.${purpose}`), t(`desk.purpose.${purpose}`)]}
          {...field("purpose")}
        />
        <small class="soft">{t("desk.purpose.about")}</small>
        {button}
      </Form>
      <Switches settings={settings} />
    </Fold>
  );
}
