import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.jsx";
import { t } from "./text/translate.js";

/**
 * A button for what can't be undone. It says what will happen, and asks again.
 * @param {{action: string, warning: string, yes?: string, no?: string, onYes: () => void}} props
 */
export function ConfirmButton({
  action,
  warning,
  yes = t("confirm.yes"),
  no = t("confirm.no"),
  onYes,
}) {
  // Null until the first press, so that a button that has just appeared doesn't take the focus.
  const [asking, setAsking] = useState(/** @type {boolean | null} */ (null));
  const safest = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => void (asking !== null && safest.current?.focus()), [asking]);
  if (!asking) return <Button label={action} ref={safest} onClick={() => setAsking(true)} />;

  function confirm() {
    setAsking(false);
    onYes();
  }

  return (
    <div class="notice stack">
      <p role="alert">{warning}</p>
      <div class="button-row">
        <Button label={no} ref={safest} onClick={() => setAsking(false)} />
        <Button label={yes} onClick={confirm} />
      </div>
    </div>
  );
}
