/** @import { Belongings } from "./belongings.js" */
import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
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
        <Button label={t("me.replace.save")} onClick={() => savePlayerFile(ours)} />
        <Button label={t("me.replace.no")} onClick={onNo} />
        <Button label={t("me.replace.yes")} look="primary" data-weighty onClick={onYes} />
      </div>
    </div>
  );
}
