/** @import { ComponentChildren } from "preact" */
/** @import { Me } from "../../client/protocol.js" */
import { PersonPicture } from "../../parts/person/PersonPicture.jsx";
import { madeUpName } from "../../ui/text/made_up_names.js";
import { number, t } from "../../ui/text/translate.js";
import "./PersonCard.css";

/** @param {{person: Pick<Me, "name" | "picture">}} props */
export const Someone = ({ person: { name, picture } }) => (
  <span class="someone">
    <PersonPicture picture={picture} />
    <bdi translate={false}>{name || madeUpName(picture)}</bdi>
  </span>
);

const FIGURES = /** @type {const} */ (["played", "shuts", "streak"]);

/**
 * A person on the felt of a box, with their figures as its tiles.
 * @param {{me: Me, children?: ComponentChildren}} props
 */
export const PersonCard = ({ me, children }) => (
  <div class="board person-card">
    <Someone person={me} />
    <ul>
      {FIGURES.map((figure) => (
        <li key={figure}>
          <b>{number(me[figure])}</b> {t(`me.count.${figure}`, { count: me[figure] })}
        </li>
      ))}
    </ul>
    {children && <div class="button-row">{children}</div>}
  </div>
);
