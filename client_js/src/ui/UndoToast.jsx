import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.jsx";
import { Toast } from "./Toast.jsx";
import { t } from "./text/translate.js";

/**
 * Says what was `done`, and takes the focus, since the button that had it may have gone with its row.
 * @param {{done: unknown, text: string, onUndo: () => void, onDismiss: () => void}} props
 */
export function UndoToast({ done, text, onUndo, onDismiss }) {
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), [done]);
  return (
    <Toast onDismiss={onDismiss}>
      <span>{text}</span>
      <Button label={t("undo.go")} look="primary" ref={button} onClick={onUndo} />
    </Toast>
  );
}
