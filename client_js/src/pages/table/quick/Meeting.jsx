/** @import { Visit } from "../use_visit.js" */
import { useEffect } from "preact/hooks";
import { play } from "../../../parts/box/sound/sounds.js";
import { FocusedHeading } from "../../../ui/cards.jsx";
import { isolated, seatName } from "../../../ui/text/names.js";
import { richList, t } from "../../../ui/text/translate.js";
import { useTicks } from "../../../ui/timers.js";

/**
 * Tells a quick player, who was busy with a warm-up, who has come and how soon the match starts.
 * @param {{visit: Visit}} props
 */
export function Meeting({ visit: { table, you, now } }) {
  const others = table.seats.filter((seat) => seat && !seat.away && seat.player !== you);
  const names = richList(others.map((seat) => isolated(seatName(seat)))).join("");
  const seconds = Math.max(1, Math.ceil(((table.starts_at ?? 0) - now()) / 1000));
  useTicks();
  useEffect(() => play("yours"), [others.length]);
  return (
    <div class="welcome">
      <FocusedHeading text={t("quick.met", { names })} />
      <p role="timer">{t("quick.countdown", { count: seconds })}</p>
    </div>
  );
}
