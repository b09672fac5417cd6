/** @import { ComponentChildren } from "preact" */
import { Button } from "./Button.jsx";
import { t } from "./text/translate.js";
import "./Toast.css";

/**
 * Floats over the page, so that nothing moves under a finger when it appears.
 * @param {{text: ComponentChildren, onDismiss?: () => void}} props
 */
export function Toast({ text, onDismiss }) {
  return (
    <div class="toast" role="alert">
      {text}
      {onDismiss && <Button label={t("app.ok")} onClick={onDismiss} />}
    </div>
  );
}
