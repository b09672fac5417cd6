// The lists of people and games on a lobby's pages.
/** @import { ComponentChildren } from "preact" */
import { useState } from "preact/hooks";
import { Select } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import "./rows.css";

/** @param {{title: string, note?: ComponentChildren, children: ComponentChildren}} props */
export const Row = ({ title, note, children }) => (
  <li class="lobby-row">
    <div>
      <b>
        <bdi>{title}</bdi>
      </b>
      {note && <small class="soft">{note}</small>}
    </div>
    {children}
  </li>
);

/**
 * A choice of one player from a list that is too long for rows.
 * @template {{player: string}} Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {(row: Row, index: number) => string} nameOf
 */
export function usePlayerSelect(label, rows, nameOf) {
  const [player, setPlayer] = useState("");
  const names = new Map(rows.map((row, index) => [row.player, nameOf(row, index)]));
  const select = (
    <Select
      label={label}
      value={names.has(player) ? player : ""}
      choices={["", ...names.keys()]}
      text={(each) => names.get(each) ?? t("lobby.merge.choose")}
      onChange={setPlayer}
    />
  );
  const picked = rows.find((row) => row.player === player);
  return { select, picked, called: names.get(player), clear: () => setPlayer("") };
}
