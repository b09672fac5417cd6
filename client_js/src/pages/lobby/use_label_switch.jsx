import { Stored } from "../../client/storage/stored.js";
import { Switch } from "../../ui/forms.jsx";
import { redraw } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";

/** @type {Stored<boolean>} */
const hidden = new Stored("labels_hidden", (value) => typeof value === "boolean");

export const areLabelsShown = () => !hidden.read();

/** A teacher's laptop is often on the projector, so one choice hides labels on every page. */
export function useLabelSwitch() {
  const hides = !areLabelsShown();

  /** @param {boolean} chosen */
  function choose(chosen) {
    hidden.write(chosen);
    redraw();
  }

  const labelSwitch = <Switch label={t("labels.hide")} value={hides} onChange={choose} />;
  return { showsLabels: !hides, labelSwitch };
}
