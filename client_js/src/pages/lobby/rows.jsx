// The lists of people and games on a lobby's pages.
/** @import { ComponentChildren } from "preact" */
import { Card } from "../../ui/Card.jsx";
import { Select } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import "./rows.css";

/** @param {{heading: string, children: ComponentChildren[]}} props With no rows, it is left out. */
export const Rows = ({ heading, children }) =>
  children.length > 0 && (
    <Card heading={heading}>
      <ul>{children}</ul>
    </Card>
  );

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
 * One of a list that is too long for rows. `names` has the name to show for each player.
 * @param {{label: string, names: Map<string, string>, value: string,
 *   onChange: (player: string) => void}} props
 */
export const PlayerSelect = ({ names, value, ...rest }) => (
  <Select
    value={names.has(value) ? value : ""}
    choices={["", ...names.keys()]}
    text={(player) => names.get(player) ?? t("club.join.choose")}
    {...rest}
  />
);
