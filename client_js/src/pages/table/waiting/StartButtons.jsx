/** @import { Visit } from "../use_visit.js" */
import { OFFLINE_AFTER_MS, seatStatus } from "../../../client/game/seating.js";
import { useAction } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { seatName } from "../../../ui/text/names.js";
import { richList, t } from "../../../ui/text/translate.js";
import { useLasting } from "../../../ui/timers.js";

/**
 * The host's ways to start, each of which names whoever it leaves out. There are none until
 * someone is ready to play.
 * @param {{visit: Visit, isMain: boolean, couldSit: boolean}} props
 */
export function StartButtons({ visit, isMain, couldSit }) {
  const { table, ask, send } = visit;
  const { seats, host } = table;
  const gone = [...seats.keys()].filter((n) => seatStatus(visit, n) === "offline");
  const offline = useLasting(gone.join(), OFFLINE_AFTER_MS) ? gone : [];
  const missing = [...seats.keys()].filter((n) => seats[n]?.away || offline.includes(n));
  const { run, busy } = useAction(start);

  /** @param {number[]} some */
  const named = (some) => ({ names: richList(some.map((n) => seatName(seats[n]))).join("") });

  /** @param {number[]} without */
  async function start(without) {
    // Someone who is back by now is refused a stand-in, and plays.
    for (const seat of without) await ask({ type: "stand_in", seat }, host);
    await send({ type: "start" }, host);
  }

  if (!seats.some((seat, n) => seat && !seat.bot && !missing.includes(n))) return null;
  const plainLook = isMain && !missing.length ? "primary large" : undefined;
  const plainLabel = t(couldSit ? "waiting.start_watching" : "waiting.start");
  return (
    <>
      <Button
        label={missing.length ? t("waiting.start_without", named(missing)) : plainLabel}
        emoji="🎲"
        look={seats.some((seat) => seat?.away) ? "quiet" : plainLook}
        busy={busy}
        onClick={() => run(offline)}
      />
      {offline.length > 0 && (
        <Button look="quiet" onClick={() => run([])}>
          {t("waiting.start_keeping", named(offline))}
        </Button>
      )}
    </>
  );
}
