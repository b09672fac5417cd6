/** @import { Failure } from "./actions.jsx" */
import { useLayoutEffect, useState } from "preact/hooks";
import { useAction } from "./actions.jsx";
import { Button } from "./Button.jsx";
import { Form, Problem, TextField } from "./forms.jsx";
import { lengthProblem } from "./text/refusals.js";
import { t } from "./text/translate.js";

/**
 * `onName` answers with what is wrong, if anything. A `quiet` form changes a name that is already
 * in use, and does so on leaving the field too. `onFilled` is handed a way to submit the form
 * from outside while it holds a name, which answers whether that worked.
 * @param {{label?: string, action: string, initial?: string, quiet?: boolean, focus?: boolean,
 *   onName: (name: string) => Promise<Failure>,
 *   onFilled?: (submit?: () => Promise<boolean>) => void}} props
 */
export function NameForm({ label, action, initial = "", quiet, focus, onName, onFilled }) {
  const [typed, setTyped] = useState(initial);
  const name = typed.trim();
  const submit = async () => (name ? lengthProblem("name", name) || onName(name) : t("sit.blank"));
  const { run, problem } = useAction(submit, { typed: "name" });
  useLayoutEffect(() => onFilled?.(name ? run : undefined), [name]);
  return (
    <Form class="field-row" onSubmit={run}>
      <TextField
        label={label ?? t("sit.name")}
        focus={focus}
        dir="auto"
        value={typed}
        autocomplete="nickname"
        onBlur={() => quiet && typed !== initial && run()}
        onChange={setTyped}
      />
      <Button label={action} type="submit" look={quiet ? "quiet" : "primary"} />
      <Problem text={problem} />
    </Form>
  );
}
