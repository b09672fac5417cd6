import { Toast } from "./Toast.jsx";
import { t } from "./text/translate.js";

/**
 * Says that the page is reconnecting. While it is connected, shows the `problem`, if there is one.
 * @param {{reconnecting: boolean, problem?: string, onDismiss?: () => void}} props
 */
export function ConnectionToast({ reconnecting, problem, onDismiss }) {
  if (reconnecting) return <Toast text={t("link.reconnecting")} />;
  return problem ? <Toast text={problem} onDismiss={onDismiss} /> : null;
}
