/** @import { Failure } from "./use_action.js" */
import { Button } from "./Button.jsx";
import { Problem } from "./forms.jsx";
import { useAction } from "./use_action.js";

/**
 * A button that is busy while its `action` runs, and then says what went wrong.
 * @param {{label: string, look?: string, typed?: "name", action: () => Promise<Failure>}} props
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
