/** @import { Crowd } from "./claim.js" */
import { t } from "../text/translate.js";
import "./ClaimButtons.css";

/**
 * Claims a lobby with one press, whichever it is for. In a form, Enter gives the safer: a class's.
 * @param {{action: string, busy?: boolean, onClaim: (crowd: Crowd) => void}} props
 */
export function ClaimButtons({ action, busy, onClaim }) {
  /** @type {(crowd: Crowd) => (event: Event) => void} */
  const claiming = (crowd) => (event) => {
    event.preventDefault();
    onClaim(crowd);
  };
  return (
    <div class="claim-buttons">
      <button type="submit" class="button primary" aria-disabled={busy} onClick={claiming("class")}>
        {action}
      </button>
      <small class="soft">{t("claim.class.about")}</small>
      <button type="button" class="button" aria-disabled={busy} onClick={claiming("club")}>
        {t("claim.club")}
      </button>
      <small class="soft">{t("claim.club.about")}</small>
    </div>
  );
}
