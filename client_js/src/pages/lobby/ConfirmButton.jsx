import { AskFirst } from "../../ui/AskFirst.jsx";
import { t } from "../../ui/text/translate.js";

/** @param {{action: string, warning: string, onYes: () => void}} props */
export const ConfirmButton = (props) => (
  <AskFirst {...props} yes={t("club.yes")} no={t("club.no")} />
);
