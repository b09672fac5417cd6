import { useState } from "preact/hooks";
import { HELP_STEPS, helpStep, usePreference } from "../../storage/preferences.js";
import { t } from "../../text/translate.js";
import { Choices } from "../../ui/Choices.jsx";
import { Dialog } from "../../ui/Dialog.jsx";

/** Chooses how much of the arithmetic this device helps with. */
export function HelperPicker() {
  const [step, setStep] = usePreference(helpStep);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setChoosing(true)}>
        {t(step === "off" ? "helper.heading" : "helper.is_on")}
      </button>
      {choosing && (
        <Dialog heading={t("helper.heading")} onClose={() => setChoosing(false)}>
          <p class="soft">{t("helper.about")}</p>
          <Choices
            name="helper"
            value={step}
            choices={HELP_STEPS}
            text={(choice) => [t(`helper.${choice}`), t(`helper.${choice}.about`)]}
            onChange={setStep}
          />
        </Dialog>
      )}
    </>
  );
}
