import { useEffect, useState } from "preact/hooks";
import { number, t } from "../text/translate.js";
import "./Clock.css";

const TICK_MS = 200;
const URGENT_SECONDS = 5;

/** @param {{deadline: number, seconds: number, now: () => number}} props */
export function Clock({ deadline, seconds, now }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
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
      {number(count)}
    </div>
  );
}
