import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * A button for what can't be undone. It says what will happen, and asks again.
 * @param {{action: string, warning: string, yes: string, no: string, onYes: () => void}} props
 */
export function AskFirst({ action, warning, yes, no, onYes }) {
  const [asking, setAsking] = useState(/** @type {boolean | null} */ (null));
  const safest = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => void (asking !== null && safest.current?.focus()), [asking]);
  if (!asking) {
    return (
      <button ref={safest} type="button" class="button" onClick={() => setAsking(true)}>
        {action}
      </button>
    );
  }
  return (
    <div class="notice stack">
      <p role="alert">{warning}</p>
      <div class="button-row">
        <button ref={safest} type="button" class="button" onClick={() => setAsking(false)}>
          {no}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => {
            setAsking(false);
            onYes();
          }}
        >
          {yes}
        </button>
      </div>
    </div>
  );
}
