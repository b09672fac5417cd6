/** @import { Rules } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { PRESETS } from "../../client/game/rules.js";
import { Dialog } from "../../ui/Dialog.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { t } from "../../ui/text/translate.js";
import "./HelpButton.css";

const HowToPlay = lazy((parts) => parts.HowToPlay);

/** @param {{rules?: Rules}} props */
export function HelpButton({ rules = PRESETS.classic }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="icon-button help-button"
        aria-label={t("how.heading")}
        onClick={() => setOpen(true)}
      >
        <Icon shape="help" />
        <span>{t("how.heading")}</span>
      </button>
      {open && (
        <Dialog heading={t("how.heading")} onClose={() => setOpen(false)}>
          <HowToPlay rules={rules} />
        </Dialog>
      )}
    </>
  );
}
