/** @import { ComponentChildren } from "preact" */
import { Button } from "./Button.jsx";
import { t } from "./text/translate.js";
import "./Toast.css";

/**
 * Floats over the page, so that nothing moves under a finger when it appears.
 * @param {{children: ComponentChildren, onDismiss?: () => void}} props
 */
export function Toast({ children, onDismiss }) {
  return (
    <div class="toast" role="alert">
      {children}
      {onDismiss && <Button label={t("app.ok")} onClick={onDismiss} />}
    </div>
  );
}

/**
 * Says that the page is reconnecting. While it is connected, shows the `problem`, if there is one.
 * @param {{reconnecting: boolean, problem?: string, dismiss?: () => void}} props
 */
export function ConnectionToast({ reconnecting, problem, dismiss }) {
  if (reconnecting) return <Toast>{t("connection.reconnecting")}</Toast>;
  return problem ? <Toast onDismiss={dismiss}>{problem}</Toast> : null;
}
