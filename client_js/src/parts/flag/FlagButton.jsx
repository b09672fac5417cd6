/** @import { Shown } from "./flaggable.js" */
import { MAIN_LOBBY } from "../../client/links.js";
import { IconButton } from "../../ui/Icon.jsx";
import { useApi } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { openFlagDialog } from "./FlagDialog.jsx";
import { flaggableIn, furtherShown } from "./flaggable.js";
import "./FlagButton.css";

/**
 * It is left out while `shown` has nothing to report, or if it is `within` a lobby that is not public.
 * @param {{shown: Shown[], own?: (string | null)[], within?: string | null}} props
 */
export function FlagButton({ shown, own = [], within }) {
  const name = within !== MAIN_LOBBY && within;
  const { answer: door } = useApi("GET /api/lobbies/{name}/door", name ? { name } : null);
  if ((name && door?.private !== false) || flaggableIn(shown, own).next().done) return null;
  const open = () => openFlagDialog([...flaggableIn([...shown, ...furtherShown()], own)]);
  return (
    <span class="flag-button">
      <IconButton shape="flag" label={t("flag.heading")} onClick={open} />
    </span>
  );
}
