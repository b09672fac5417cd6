/** @import { ComponentChildren } from "preact" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.jsx";
import { IconButton } from "./Icon.jsx";
import { t } from "./text/translate.js";
import "./Dialog.css";

/**
 * One that `asks` holds its own answers, so it has no "OK".
 * @param {{heading: string, asks?: boolean, look?: string, onClose: () => void,
 *   children: ComponentChildren}} props
 */
export function Dialog({ heading, asks, look = "", onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Closing it, rather than removing it, gives the focus back to what had it.
  const close = () => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does for keys what the backdrop does.
    <dialog
      ref={dialog}
      class={`dialog ${look}`}
      aria-label={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="stack">
        <div class="dialog-top">
          <h2>{heading}</h2>
          <IconButton shape="close" label={t("app.close")} onClick={close} />
        </div>
        {children}
        {!asks && <Button emoji="✅" label={t("app.ok")} look="primary" onClick={close} />}
      </div>
    </dialog>
  );
}
