// The desk's switches and forms for a lobby's settings.
/** @import { LobbyChoices, LobbySettings } from "../../../client/protocol.js" */
/** @import { Field } from "../../../ui/forms.jsx" */
import { useContext, useState } from "preact/hooks";
import { ClockField, HelperField, RulesPicker } from "../../../parts/options/rule_fields.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Fold } from "../../../ui/cards.jsx";
import { Form, TextField } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { OwnerActions } from "../OwnerButton.jsx";
import "./settings.css";

/**
 * What an owner needs while people play. Each takes effect at once, with no Save.
 * @param {{settings: LobbySettings}} props
 */
export function Switches({ settings }) {
  const act = useContext(OwnerActions);
  const madeUp = settings.names === "made_up";
  const language = document.documentElement.lang;
  /** @type {["lock" | "names" | "public", string, boolean, LobbyChoices][]} */
  const switches = [
    ["lock", "🔒", settings.locked, { locked: !settings.locked }],
    ["names", "🦊", madeUp, madeUp ? { names: "typed" } : { names: "made_up", language }],
    ["public", "📣", settings.public, { public: !settings.public }],
  ];
  return (
    <div class="lobby-switches">
      {switches.map(([name, emoji, isOn, body]) => (
        <button
          key={name}
          type="button"
          role="switch"
          aria-checked={isOn}
          onClick={() => act("change", { body })}
        >
          <span aria-hidden="true">{emoji}</span>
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
function useDraft(settings) {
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
export function SettingsForms({ settings }) {
  const rules = useDraft(settings);
  const words = useDraft(settings);
  return (
    <>
      <Fold heading={t("lobby.rules")}>
        <Form class="stack" onSubmit={rules.save}>
          <RulesPicker {...rules.field("rules")} />
          <ClockField forParties {...rules.field("turn_seconds")} />
          <HelperField {...rules.field("helper")} />
          {rules.button}
        </Form>
      </Fold>
      <Fold heading={t("lobby.profile")}>
        <Form class="stack" onSubmit={words.save}>
          <TextField label={t("lobby.profile.title")} dir="auto" {...words.field("title")} />
          <TextField label={t("lobby.profile.about")} dir="auto" {...words.field("about")} />
          {words.button}
        </Form>
      </Fold>
    </>
  );
}
