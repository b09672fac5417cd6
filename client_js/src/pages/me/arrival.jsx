// Belongings that have come to this device, and what the page shows about them.
/** @import { Belongings } from "./belongings.js" */
import { useState } from "preact/hooks";
import { streak } from "../../client/storage/daily.js";
import { Stored } from "../../client/storage/stored.js";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { adopt, areBelongings, wouldDisplace } from "./belongings.js";
import { keepCode } from "./given_code.js";
import { PlayerCard } from "./PlayerCard.jsx";
import { savePlayerFile } from "./parcel.js";

/** @type {Stored<Belongings | null>} Its code is spent, so it must outlast a reload. */
const waiting = new Stored("arrived", (value) => value === null || areBelongings(value));

/**
 * Belongings that come by code or by file. They wait for a yes if they would displace anything.
 * @param {() => void} onAdopted
 */
export function useArrival(onAdopted) {
  const [stage, setStage] = useState(
    /** @type {"asking" | "put_off" | "kept" | "kept_for_now"} */ ("asking"),
  );
  const [, redraw] = useState({});

  /** @param {Belongings | null} belongings */
  function hold(belongings) {
    waiting.write(belongings);
    setStage("asking");
    redraw({});
  }

  /** @param {Belongings} belongings */
  function accept(belongings) {
    const lasts = adopt(belongings);
    keepCode(null);
    if (waiting.read()?.secret === belongings.secret) hold(null);
    setStage(lasts ? "kept" : "kept_for_now");
    onAdopted();
  }

  return {
    stage,
    waiting: waiting.read(),
    /** @param {Belongings} belongings */
    arrive: (belongings) => (wouldDisplace(belongings) ? hold : accept)(belongings),
    accept,
    putOff: () => setStage("put_off"),
    askAgain: () => setStage("asking"),
    discard: () => hold(null),
  };
}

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
