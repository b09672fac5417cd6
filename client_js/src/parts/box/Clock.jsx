import { number, t } from "../../ui/text/translate.js";
import { useTicks } from "../../ui/timers.js";
import "./Clock.css";

const URGENT_SECONDS = 5;

/** @param {{deadline: number, seconds: number, now: () => number}} props */
export function Clock({ deadline, seconds, now }) {
  useTicks();
  const left = Math.min(seconds, Math.max(0, (deadline - now()) / 1000));
  const count = Math.ceil(left);
  return (
    <div
      class={count <= URGENT_SECONDS ? "clock urgent" : "clock"}
      role="timer"
      aria-live="off"
      aria-label={t("turn.clock", { count })}
      style={{ "--left": `${(100 * left) / seconds}%` }}
    >
      {count < 100 ? number(count) : <small>{number(count)}</small>}
    </div>
  );
}
