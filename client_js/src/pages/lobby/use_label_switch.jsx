import { useState } from "preact/hooks";
import { Stored } from "../../client/storage/stored.js";
import { Switch } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";

/** @type {Stored<boolean>} */
const hidden = new Stored("labels_hidden", (value) => typeof value === "boolean");

/** A teacher's laptop is often on the projector, so one choice hides labels on every page. */
export function useLabelSwitch() {
  const [hides, setHides] = useState(() => hidden.read() ?? false);

  /** @param {boolean} chosen */
  function choose(chosen) {
    hidden.write(chosen);
    setHides(chosen);
  }

  const labelSwitch = <Switch label={t("labels.hide")} value={hides} onChange={choose} />;
  return { showsLabels: !hides, labelSwitch };
}
