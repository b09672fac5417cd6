/** @import { Shown } from "./flaggable.js" */
import { IconButton } from "../../ui/Icon.jsx";
import { t } from "../../ui/text/translate.js";
import { openFlagDialog } from "./FlagDialog.jsx";
import { flaggableIn, furtherShown } from "./flaggable.js";
import "./FlagButton.css";

/**
 * It is left out while `shown` has nothing to report.
 * @param {{shown: Shown[], own?: (string | null)[]}} props
 */
export function FlagButton({ shown, own = [] }) {
  if (flaggableIn(shown, own).next().done) return null;
  const open = () => openFlagDialog([...flaggableIn([...shown, ...furtherShown()], own)]);
  return (
    <span class="flag-button">
      <IconButton shape="flag" label={t("flag.heading")} onClick={open} />
    </span>
  );
}
