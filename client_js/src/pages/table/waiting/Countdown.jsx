import { t } from "../../../ui/text/translate.js";
import { useTicks } from "../../../ui/use_ticks.js";

/** @param {{until: number, now: () => number}} props */
export function Countdown({ until, now }) {
  useTicks();
  const count = Math.max(1, Math.ceil((until - now()) / 1000));
  return (
    <p class="notice countdown" role="timer">
      {t("quick.countdown", { count })}
    </p>
  );
}
