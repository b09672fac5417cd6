/** @import { Visit } from "../use_visit.js" */
import { hasPersonPresent, OFFLINE_AFTER_MS, seatStatus } from "../../../client/game/seating.js";
import { useAction } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { seatName } from "../../../ui/text/names.js";
import { richList, t } from "../../../ui/text/translate.js";
import { useLasting } from "../../../ui/timers.js";

/**
 * The host's ways to start, each of which names whoever it leaves out.
 * @param {{visit: Visit, sitFirst?: () => Promise<boolean>}} props `sitFirst` is for a host who has
 *   filled in a name and not sat down. It answers whether they now have a seat.
 */
export function StartButtons({ visit, sitFirst }) {
  const { table, ask, send } = visit;
  const { seats, host } = table;
  const gone = [...seats.keys()].filter((n) => seatStatus(visit, n) === "offline");
  const offline = useLasting(gone.join(), OFFLINE_AFTER_MS) ? gone : [];
  const missing = [...seats.keys()].filter((n) => seats[n]?.away || offline.includes(n));
  const othersReady = seats.some((seat, n) => seat && !seat.bot && !missing.includes(n));
  const ready = othersReady || Boolean(sitFirst);
  const { run, busy } = useAction(start);

  /** @param {number[]} some */
  const named = (some) => ({ names: richList(some.map((n) => seatName(seats[n]))).join("") });

  /**
   * @param {number[]} without
   * @param {typeof sitFirst} [first]
   */
  async function start(without, first) {
    if (first && !(await first())) return;
    // Someone who is back by now is refused a stand-in, and plays.
    for (const seat of without) await ask({ type: "stand_in", seat }, host);
    await send({ type: "start" }, host);
  }

  return (
    <>
      <Button
        label={missing.length ? t("waiting.start_without", named(missing)) : t("waiting.start")}
        look={missing.length ? "large" : "primary large"}
        busy={!ready || busy}
        onClick={() => ready && run(offline, sitFirst)}
      />
      {!ready && !hasPersonPresent(table) && <p class="soft">{t("waiting.needs_player")}</p>}
      {ready && missing.length > 0 && <p class="soft">{t("waiting.expected")}</p>}
      {offline.length > 0 && (
        <Button look="quiet" onClick={() => run([], sitFirst)}>
          {t("waiting.start_keeping", named(offline))}
        </Button>
      )}
      {sitFirst && othersReady && (
        <Button label={t("waiting.start_watching")} look="quiet" onClick={() => run(offline)} />
      )}
    </>
  );
}
