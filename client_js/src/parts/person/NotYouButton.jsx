import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
import "./NotYouButton.css";

/**
 * What the next child at a device presses. It has the same picture on every page.
 * @param {{label?: string, onClick: () => void}} props
 */
export const NotYouButton = ({ label = t("who.not_you"), onClick }) => (
  <Button emoji="🙋" label={label} look="quiet not-you" onClick={onClick} />
);
