import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isLongerThan, LONGEST_NAME } from "../text/lengths.js";
import { badText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { Problem } from "./Problem.jsx";

/**
 * `onName` answers with what is wrong, or with "". A `quiet` form changes a name that is already
 * in use, and does so on leaving the field too.
 * @param {{label: string, action: string, initial?: string, quiet?: boolean, focus?: boolean,
 *   onName: (name: string) => Promise<string>}} props
 */
export function NameForm({ label, action, initial = "", quiet, focus, onName }) {
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState("");
  const busy = useRef(false);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const name = typed.trim();
    if (busy.current) return;
    if (!name) return setProblem(t("sit.blank"));
    if (isLongerThan(name, LONGEST_NAME)) return setProblem(badText("name"));
    busy.current = true;
    setProblem(await onName(name));
    busy.current = false;
  }

  return (
    <form class="field-row" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <input
          ref={input}
          dir="auto"
          value={typed}
          autocomplete="nickname"
          onBlur={(event) => quiet && typed !== initial && submit(event)}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={quiet ? "button quiet" : "button primary"}>
        {action}
      </button>
      <Problem text={problem} />
    </form>
  );
}
