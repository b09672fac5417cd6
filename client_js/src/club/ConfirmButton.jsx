import { t } from "../text/translate.js";
import { AskFirst } from "../ui/AskFirst.jsx";

/** @param {{action: string, warning: string, onYes: () => void}} props */
export const ConfirmButton = (props) => (
  <AskFirst {...props} yes={t("club.yes")} no={t("club.no")} />
);
