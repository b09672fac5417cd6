import { Facts } from "../../ui/Facts.jsx";
import "./Figures.css";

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
