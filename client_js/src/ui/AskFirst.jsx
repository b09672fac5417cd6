import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.jsx";

/**
 * A button for what can't be undone. It says what will happen, and asks again.
 * @param {{action: string, warning: string, yes: string, no: string, onYes: () => void}} props
 */
export function AskFirst({ action, warning, yes, no, onYes }) {
  const [asking, setAsking] = useState(/** @type {boolean | null} */ (null));
  const safest = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => void (asking !== null && safest.current?.focus()), [asking]);
  if (!asking) {
    return <Button label={action} ref={safest} onClick={() => setAsking(true)} />;
  }
  return (
    <div class="notice stack">
      <p role="alert">{warning}</p>
      <div class="button-row">
        <Button label={no} ref={safest} onClick={() => setAsking(false)} />
        <Button
          label={yes}
          onClick={() => {
            setAsking(false);
            onYes();
          }}
        />
      </div>
    </div>
  );
}
