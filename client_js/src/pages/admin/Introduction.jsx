import { useState } from "preact/hooks";
import { usePeople } from "../../client/storage/people.js";
import { LastingKey } from "../../parts/keys/LastingKey.jsx";
import { unsavedKey } from "../../parts/keys/lasting_key.js";
import { getReady } from "../../parts/person/admission.js";
import { useMe } from "../../parts/person/use_me.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";

/** Unlike a player's, it offers no made-up name, which would tell the admins nothing. */
function RealNameForm() {
  const { current } = usePeople();
  const [name, setName] = useState("");
  const save = async () => (name.trim() ? getReady(current, name.trim()) : () => t("sit.blank"));
  const { run, busy, problem } = useAction(save, { typed: "name" });
  return (
    <Form class="field-row" onSubmit={run}>
      <TextField label={t("sit.name")} dir="auto" value={name} onChange={setName} />
      <Button label={t("app.ok")} type="submit" look="primary" busy={busy} />
      <Problem text={problem} />
    </Form>
  );
}

/** Asks an admin or an invited host for a name and to make a lasting key, until they have both. */
export function Introduction() {
  const { name } = usePeople().current;
  const { key } = unsavedKey();
  const me = useMe({ version: key });
  const showsKey = key || (me && !me.has_lasting_key);
  if (name && !showsKey) return null;
  return (
    <Card heading={t("gate.first")}>
      {!name && <p class="soft">{t("gate.name")}</p>}
      {!name && <RealNameForm />}
      {showsKey && <LastingKey me={me} about={t("gate.key")} />}
    </Card>
  );
}
