/** @import { Crowd } from "./claim.js" */
import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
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
      <Button label={action} type="submit" look="primary" busy={busy} onClick={claiming("class")} />
      <small class="soft">{t("claim.class.about")}</small>
      <Button label={t("claim.club")} busy={busy} onClick={claiming("club")} />
      <small class="soft">{t("claim.club.about")}</small>
    </div>
  );
}
