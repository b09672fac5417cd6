/** @import { RosterRow } from "../../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { LONGEST } from "../../../client/protocol.js";
import { PersonPicture } from "../../../parts/person/PersonPicture.jsx";
import { ConfirmButton, useAction } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { Form, Problem, TextField } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { putCardsAway, replaceCards } from "./new_cards.js";

/**
 * What an owner can do for one person on the roster.
 * @param {{name: string, person: RosterRow, onClose: () => void}} props `name` is the lobby's.
 */
export function PersonDialog({ name, person, onClose }) {
  const { player, picture } = person;
  const [label, setLabel] = useState(person.label);
  const words = { name: person.label || person.name };

  async function save() {
    const body = { label };
    const { refusal } = await api("PUT /api/lobbies/{name}/roster/{player}", {
      name,
      player,
      body,
    });
    return refusal?.code === "bad_message" ? t("list.long_label", LONGEST) : refusal;
  }

  async function erase() {
    const { refusal } = await api("DELETE /api/lobbies/{name}/members/{player}", { name, player });
    return refusal ?? putCardsAway([person]);
  }

  const replace = () => replaceCards(name, [person]);
  const { run, busy, problem } = useAction((/** @type {typeof save | typeof erase} */ action) =>
    action(),
  );
  /** @param {typeof save | typeof erase} action */
  const doAndClose = (action) => async () => (await run(action)) && onClose();

  return (
    <Dialog heading={person.name} asks onClose={onClose}>
      <p class="roster-portrait">
        <PersonPicture picture={picture} />
      </p>
      <Form class="field-row" onSubmit={doAndClose(save)}>
        <TextField
          label={t("roster.label")}
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          value={label}
          onChange={setLabel}
        />
        <Button label={t("lobby.save")} type="submit" look="primary" busy={busy} />
      </Form>
      <ConfirmButton
        action={t("roster.card")}
        warning={t("roster.card.sure", words)}
        onYes={doAndClose(replace)}
      />
      <ConfirmButton
        action={t("roster.erase")}
        warning={t("roster.erase.sure", words)}
        onYes={doAndClose(erase)}
      />
      <Problem text={problem} />
    </Dialog>
  );
}
