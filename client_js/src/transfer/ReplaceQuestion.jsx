/** @import { Belongings } from "./belongings.js" */
import { t } from "../text/translate.js";
import { FocusedHeading } from "./FocusedHeading.jsx";
import { PlayerCard } from "./PlayerCard.jsx";
import { savePlayerFile } from "./player_file.js";

/** @param {{ours: Belongings, theirs: Belongings, onYes: () => void, onNo: () => void}} props */
export function ReplaceQuestion({ ours, theirs, onYes, onNo }) {
  return (
    <div class="me-page card">
      <FocusedHeading text={t("me.replace")} />
      <p>{t("me.replace.warning")}</p>
      <div class="columns">
        <PlayerCard caption={t("me.here")} belongings={ours} />
        <PlayerCard caption={t("me.replace.incoming")} belongings={theirs} />
      </div>
      <div class="button-row">
        <button type="button" class="button" onClick={() => savePlayerFile(ours)}>
          {t("me.replace.save")}
        </button>
        <button type="button" class="button" onClick={onNo}>
          {t("me.replace.no")}
        </button>
        <button type="button" class="button primary" data-weighty onClick={onYes}>
          {t("me.replace.yes")}
        </button>
      </div>
    </div>
  );
}
