// Running what a person asked for, and the buttons that do so.
/** @import { Refusal } from "../client/protocol.js" */
/** @import { Reply } from "../client/api.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.jsx";
import { download } from "./download.js";
import { Problem } from "./forms.jsx";
import { refusalText } from "./text/refusals.js";
import { t } from "./text/translate.js";

/**
 * What went wrong: a refusal, or a function that gives a sentence, so that it follows a change of
 * language. Anything empty means that the action worked.
 * @typedef {Refusal | (() => string) | null | undefined | void} Failure
 */

/**
 * Runs what a person asked for, and holds whether it is under way and why it failed. A second
 * press is ignored until the first is done. `run` answers whether the action worked.
 * @template {unknown[]} Values
 * @param {(...values: Values) => Promise<Failure>} action
 * @param {object} [how]
 * @param {"name" | "lobby" | "options"} [how.typed] What the person typed, for `refusalText`.
 * @param {(refusal: Refusal) => string} [how.explain] Takes the place of `refusalText`.
 * @param {boolean} [how.overlaps] Each press is about something else, so none is ignored.
 */
export function useAction(action, how = {}) {
  const { typed, explain = (refusal) => refusalText(refusal, typed), overlaps } = how;
  const [busy, setBusy] = useState(false);
  // In an object, since `useState` would call a function.
  const [{ failure }, setOutcome] = useState(/** @type {{failure?: Failure}} */ ({}));
  const isRunning = useRef(false);

  /** @param {Values} values */
  async function run(...values) {
    if (isRunning.current && !overlaps) return false;
    isRunning.current = true;
    setBusy(true);
    setOutcome({});
    const failed = await action(...values).finally(() => {
      isRunning.current = false;
      setBusy(false);
    });
    if (failed) setOutcome({ failure: failed });
    return !failed;
  }

  const problem = typeof failure === "function" ? failure() : failure ? explain(failure) : "";
  return { run, busy, problem, dismiss: () => setOutcome({}) };
}

/**
 * A button that is busy while its `action` runs, and then says what went wrong.
 * @param {{label: string, look?: string, emoji?: string, typed?: "name",
 *   action: () => Promise<Failure>}} props
 */
export function ActionButton({ action, typed, ...button }) {
  const { run, busy, problem } = useAction(action, { typed });
  return (
    <>
      <Button {...button} busy={busy} onClick={run} />
      <Problem text={problem} />
    </>
  );
}

/**
 * A button for what can't be undone. It says what will happen, and asks again.
 * @param {{action: string, warning: string, yes?: string, no?: string, look?: string,
 *   busy?: boolean, onYes: () => void}} props
 */
export function ConfirmButton({
  action,
  warning,
  yes = t("confirm.yes"),
  no = t("confirm.no"),
  look,
  busy,
  onYes,
}) {
  // Null until the first press, so that a button that has just appeared doesn't take the focus.
  const [asking, setAsking] = useState(/** @type {boolean | null} */ (null));
  const safest = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => void (asking !== null && safest.current?.focus()), [asking]);
  if (!asking) {
    const ask = () => busy || setAsking(true);
    return <Button label={action} look={look} busy={busy} ref={safest} onClick={ask} />;
  }

  function confirm() {
    setAsking(false);
    onYes();
  }

  return (
    <div class="notice stack">
      <p role="alert">{warning}</p>
      <div class="button-row">
        <Button label={no} ref={safest} onClick={() => setAsking(false)} />
        <Button label={yes} look={look} onClick={confirm} />
      </div>
    </div>
  );
}

/**
 * Saves a route's workbook, in the page's language. A plain link can't say who is asking.
 * @param {{name: string, load: (query: {format: "xlsx", lang: string}) => Promise<Reply<unknown>>}}
 *   props `name` is the file's, without its ending.
 */
export function SheetButton({ name, load }) {
  async function save() {
    const { answer, refusal } = await load({ format: "xlsx", lang: document.documentElement.lang });
    return refusal ?? download(/** @type {Blob} */ (answer), `${name}.xlsx`);
  }
  return <ActionButton label={t("sheet.download")} action={save} />;
}
