import "./Figures.css";

/** @param {{figures: {name: string, value: string, note?: string | false}[]}} props */
export function Figures({ figures }) {
  return (
    <dl class="figures">
      {figures.map(({ name, value, note }) => (
        <div key={name}>
          <dt class="soft">{name}</dt>
          <dd>
            <b class={value.length > 9 ? "long" : ""}>{value}</b>{" "}
            {note && <small class="soft">{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
