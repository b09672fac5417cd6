// What the page shows once someone's belongings have come.
/** @import { Belongings } from "./belongings.js" */

import { streak } from "../../client/storage/daily.js";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/FocusedHeading.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { PlayerCard } from "./PlayerCard.jsx";
import { savePlayerFile } from "./player_file.js";

/** @param {{belongings: Belongings, lasts: boolean}} props */
export function Arrived({ belongings, lasts }) {
  return (
    <div class="me-page alone card">
      <FocusedHeading text={t("me.arrived")} />
      <PlayerCard caption={t("me.here")} belongings={belongings} streak={streak()} />
      {!lasts && <p class="notice">{t("me.arrived.for_now")}</p>}
      <LinkButton to="" label={t("me.arrived.play")} look="primary large" />
    </div>
  );
}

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

/**
 * After a no, what arrived is kept until it is thrown away, since its code won't work again.
 * @param {{theirs: Belongings, onLook: () => void, onDiscard: () => void}} props
 */
export function WaitingNotice({ theirs, onLook, onDiscard }) {
  return (
    <div class="notice stack">
      <p role="status">
        {rich("me.waiting", { name: <bdi>{theirs.name ?? t("me.nameless")}</bdi> })}
      </p>
      <div class="button-row">
        <Button label={t("me.waiting.look")} onClick={onLook} />
        <Button label={t("me.waiting.discard")} data-weighty onClick={onDiscard} />
      </div>
    </div>
  );
}
