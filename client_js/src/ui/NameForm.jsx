import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem, TextField } from "./forms.jsx";
import { isLongerThan, LONGEST_NAME } from "./text/lengths.js";
import { badText } from "./text/refusals.js";
import { t } from "./text/translate.js";

/**
 * `onName` answers with what is wrong, or with "". A `quiet` form changes a name that is already
 * in use, and does so on leaving the field too. `onFilled` is handed a way to submit the form
 * from outside while it holds a name, which answers whether that worked.
 * @param {{label: string, action: string, initial?: string, quiet?: boolean, focus?: boolean,
 *   onName: (name: string) => Promise<string>,
 *   onFilled?: (submit?: () => Promise<boolean>) => void}} props
 */
export function NameForm({ label, action, initial = "", quiet, focus, onName, onFilled }) {
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState("");
  const busy = useRef(false);

  const name = typed.trim();
  useLayoutEffect(() => onFilled?.(name ? send : undefined), [name]);

  async function send() {
    if (busy.current) return false;
    busy.current = true;
    const tooLong = isLongerThan(name, LONGEST_NAME);
    const wrong = !name ? t("sit.blank") : tooLong ? badText("name") : await onName(name);
    busy.current = false;
    setProblem(wrong);
    return !wrong;
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    send();
  }

  return (
    <form class="field-row" onSubmit={submit}>
      <TextField
        label={label}
        focus={focus}
        dir="auto"
        value={typed}
        autocomplete="nickname"
        onBlur={(event) => quiet && typed !== initial && submit(event)}
        onChange={setTyped}
      />
      <button type="submit" class={quiet ? "button quiet" : "button primary"}>
        {action}
      </button>
      <Problem text={problem} />
    </form>
  );
}
