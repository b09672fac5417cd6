/** @import { Partner, Picture } from "../../client/protocol.js" */

import { shownName } from "../../ui/text/names.js";
import { PersonPicture } from "../person/PersonPicture.jsx";
import "./PartyName.css";

/** @typedef {{name: string, picture: Picture | null, partner?: Partner | null}} Named */

/**
 * The name of a seat's player. A pair's two are one above the other, so that neither is cut off.
 * @param {{player: Named, class?: string}} props
 */
export function SeatName({ player: { name, partner }, class: look = "" }) {
  if (!partner) {
    return (
      <bdi class={look} translate={false}>
        {shownName(name)}
      </bdi>
    );
  }
  return (
    <span class={`pair-names ${look}`} translate={false}>
      <bdi>{name}</bdi> <bdi>{partner.name}</bdi>
    </span>
  );
}

/**
 * A made-up name says in words what its picture shows.
 * @param {{player: Named}} props
 */
export function PartyName({ player }) {
  return (
    <span class="party-name">
      {player.picture && <PersonPicture picture={player.picture} />}
      {player.partner?.picture && <PersonPicture picture={player.partner.picture} />}
      <SeatName player={player} />
    </span>
  );
}
