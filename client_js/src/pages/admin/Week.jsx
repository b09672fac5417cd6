/** @import { Hour } from "../../client/protocol.js" */
import { Card } from "../../ui/cards.jsx";
import { number, t } from "../../ui/text/translate.js";
import { DAYS, daysOf } from "./days.js";
import "./Week.css";

const [COLUMN, BAR, TALLEST, LINE] = [40, 26, 84, 20];
const BASE = LINE + TALLEST;
const SHORTEST = 3;

/**
 * A bar for each day, with its figure above it.
 * @param {{look: string, label: string, note: string, days: {date: Date, value: number}[]}} props
 */
function Bars({ look, label, note, days }) {
  const { lang } = document.documentElement;
  const most = Math.max(1, ...days.map(({ value }) => value));
  const spoken = days.map(
    ({ date, value }) => `${date.toLocaleDateString(lang, { weekday: "long" })} ${number(value)}`,
  );
  return (
    <figure class={look}>
      <figcaption>
        <b>{label}</b>
        <small class="soft">{note}</small>
      </figcaption>
      <svg
        viewBox={`0 0 ${DAYS * COLUMN} ${BASE + LINE + 4}`}
        role="img"
        aria-label={`${label}: ${spoken.join(", ")}`}
      >
        {days.map(({ date, value }, index) => {
          const height = value && Math.max(SHORTEST, (TALLEST * value) / most);
          return (
            <g key={index} transform={`translate(${(index + 0.5) * COLUMN} ${BASE})`}>
              <rect x={-BAR / 2} y={-height} width={BAR} height={height} rx={3} />
              <text class={value ? "figure" : undefined} y={-height - 5}>
                {value < 1e4 ? number(value) : value.toLocaleString("en", { notation: "compact" })}
              </text>
              <text class={index === DAYS - 1 ? "today" : undefined} y={LINE - 3}>
                {date.toLocaleDateString(lang, { weekday: "short" })}
              </text>
            </g>
          );
        })}
        <path d={`M0 ${BASE}H${DAYS * COLUMN}`} />
      </svg>
    </figure>
  );
}

/** @param {{hours: readonly Hour[], now: number}} props */
export function Week({ hours, now }) {
  const days = daysOf(hours, now);
  return (
    <Card heading={t("status.week", { days: DAYS })}>
      {days.some(({ players, games }) => players || games) ? (
        <div class="admin-week">
          <Bars
            look="by-players"
            label={t("status.players")}
            note={t("status.players_note")}
            days={days.map(({ date, players }) => ({ date, value: players }))}
          />
          <Bars
            look="by-games"
            label={t("status.games")}
            note={t("status.games_note")}
            days={days.map(({ date, games }) => ({ date, value: games }))}
          />
        </div>
      ) : (
        <p class="soft">{t("status.empty_week")}</p>
      )}
    </Card>
  );
}
