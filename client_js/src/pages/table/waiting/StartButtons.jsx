/** @import { Visit } from "../../../parts/table/use_table.js" */

import { useState } from "preact/hooks";
import { hasPersonPresent, offlineSeats } from "../../../client/game/seating.js";
import { Button } from "../../../ui/Button.jsx";
import { seatName } from "../../../ui/text/names.js";
import { richList, t } from "../../../ui/text/translate.js";
import { useLasting } from "../../../ui/use_lasting.js";
import { OFFLINE_AFTER_MS } from "../players/use_holdup.js";

/**
 * The host's ways to start, each of which names whoever it leaves out.
 * @param {{visit: Visit, sitFirst?: () => Promise<boolean>}} props `sitFirst` is for a host who has
 *   filled in a name and not sat down. It answers whether they now have a seat.
 */
export function StartButtons({ visit, sitFirst }) {
  const { table, send } = visit;
  const [busy, setBusy] = useState(false);
  const gone = offlineSeats(visit);
  const offline = useLasting(gone.join(), OFFLINE_AFTER_MS) ? gone : [];
  const missing = [...table.seats.keys()].filter(
    (n) => table.seats[n]?.away || offline.includes(n),
  );
  const othersReady = table.seats.some((seat, n) => seat && !seat.bot && !missing.includes(n));
  const ready = othersReady || Boolean(sitFirst);

  /** @param {number[]} seats */
  const names = (seats) => richList(seats.map((n) => seatName(table.seats[n]))).join("");

  /**
   * @param {number[]} without
   * @param {typeof sitFirst} [first]
   */
  async function start(without, first) {
    if (busy) return;
    setBusy(true);
    if (!first || (await first())) {
      // Someone who is back by now is refused a stand-in, and plays.
      for (const seat of without) await visit.ask({ type: "stand_in", seat }, table.host);
      await send({ type: "start" }, table.host);
    }
    setBusy(false);
  }

  return (
    <>
      <button
        type="button"
        class={missing.length ? "button large" : "button primary large"}
        aria-disabled={!ready || busy}
        onClick={() => ready && start(offline, sitFirst)}
      >
        {missing.length
          ? t("waiting.start_without", { names: names(missing) })
          : t("waiting.start")}
      </button>
      {!ready && !hasPersonPresent(table) && <p class="soft">{t("waiting.needs_player")}</p>}
      {ready && missing.length > 0 && <p class="soft">{t("waiting.expected")}</p>}
      {offline.length > 0 && (
        <Button
          label={t("waiting.start_keeping", { names: names(offline) })}
          look="quiet"
          onClick={() => start([], sitFirst)}
        />
      )}
      {sitFirst && othersReady && (
        <Button label={t("waiting.start_watching")} look="quiet" onClick={() => start(offline)} />
      )}
    </>
  );
}
