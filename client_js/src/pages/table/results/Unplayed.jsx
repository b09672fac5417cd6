import { t } from "../../../ui/text/translate.js";

/** For a table that was ended while it waited, and so has no scores, review or dice. */
export function Unplayed() {
  return (
    <div class="card narrow" role="status">
      <h2>{t("result.stopped")}</h2>
      <p>{t("stopped.unplayed")}</p>
    </div>
  );
}
