/** @import { ComponentChildren } from "preact" */
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * @param {{label: string, problem?: string | null, look?: string, children?: ComponentChildren,
 *   onSubmit: (typed: string) => void}} props
 */
export function CodeForm({ label, problem, look, onSubmit, children }) {
  const [typed, setTyped] = useState("");
  return (
    <Form class="field-row" onSubmit={() => onSubmit(typed)}>
      <TextField
        label={label}
        value={typed}
        placeholder={t("join.example")}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        onChange={setTyped}
      />
      <Button label={t("join.submit")} type="submit" look={look} />
      <Problem text={problem ?? ""} />
      {children}
    </Form>
  );
}
