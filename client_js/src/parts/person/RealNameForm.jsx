import { useState } from "preact/hooks";
import { usePeople } from "../../client/storage/people.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { getReady } from "./admission.js";

/** Unlike a player's, it offers no made-up name, which would tell the admins nothing. */
export function RealNameForm() {
  const { current } = usePeople();
  const [name, setName] = useState("");
  const save = async () => (name.trim() ? getReady(current, name.trim()) : () => t("sit.blank"));
  const { run, busy, problem } = useAction(save, { typed: "name" });
  return (
    <>
      <p class="soft">{t("key.name")}</p>
      <Form class="field-row" onSubmit={run}>
        <TextField label={t("sit.name")} dir="auto" value={name} onChange={setName} />
        <Button label={t("app.ok")} type="submit" look="primary" busy={busy} />
        <Problem text={problem} />
      </Form>
    </>
  );
}
