import { useState } from "preact/hooks";
import { HELP_STEPS, helpStep, usePreference } from "../../../client/storage/preferences.js";
import { Button } from "../../../ui/Button.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { Choices } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import "./HelperPicker.css";

/** Chooses how much of the arithmetic this device helps with. */
export function HelperPicker() {
  const [step, setStep] = usePreference(helpStep);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button
        label={t(step === "off" ? "helper.heading" : "helper.is_on")}
        emoji="🧮"
        look="quiet"
        onClick={() => setChoosing(true)}
      />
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
