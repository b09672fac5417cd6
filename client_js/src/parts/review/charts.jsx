// The figures and the plot that a review and a set of records are shown as.
import { Facts } from "../../ui/cards.jsx";
import "./charts.css";

/** @param {{figures: {name: string, value: string, note?: string | false}[]}} props */
export function Figures({ figures }) {
  const rows = figures.map(({ name, value, note }) => [
    name,
    <>
      <b class={value.length > 9 ? "long" : ""}>{value}</b>{" "}
      {note && <small class="soft">{note}</small>}
    </>,
  ]);
  return <Facts class="figures" rows={rows} soft />;
}

const [WIDTH, HEIGHT, EDGE] = [300, 120, 6];
const MOST_DOTS = 30;

/**
 * Lines over equal steps, around a level line at `level`. Shape tells them apart, and colour too.
 * The scale fits the values, and covers at least `range`.
 * @param {{label: string, lines: {name: string, values: number[]}[], level?: number,
 *   levelName: string, steps: [string, string], format: (value: number) => string,
 *   range?: number[]}} props
 */
export function Plot({ label, lines, level, levelName, steps, format, range = [] }) {
  const all = lines.flatMap(({ values }) => values).concat(level ?? [], range);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const last = lines[0].values.length - 1;
  /** @param {number} step */
  const x = (step) => EDGE + (WIDTH - 2 * EDGE) * (last ? step / last : 0.5);
  /** @param {number} value */
  const y = (value) =>
    EDGE + (HEIGHT - 2 * EDGE) * (high > low ? (high - value) / (high - low) : 0.5);
  return (
    <figure class="plot">
      <figcaption>{label}</figcaption>
      <div class="range">
        <span>{format(high)}</span>
        <span>{format(low)}</span>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {level !== undefined && <path class="level" d={`M0 ${y(level)}H${WIDTH}`} />}
        {lines.map(({ name, values }, line) => (
          <g key={name} class={`line-${line}`}>
            <polyline points={values.map((value, step) => `${x(step)},${y(value)}`).join(" ")} />
            {last < MOST_DOTS &&
              values.map((value, step) => <circle key={step} cx={x(step)} cy={y(value)} r={3} />)}
          </g>
        ))}
      </svg>
      <div class="steps">
        <span>{steps[0]}</span>
        <span>{steps[1]}</span>
      </div>
      <ul>
        {lines.map(({ name }, line) => (
          <li key={name} class={`line-${line}`}>
            {name}
          </li>
        ))}
        {level !== undefined && <li class="level">{levelName}</li>}
      </ul>
    </figure>
  );
}
