/** @import { Picture } from "../../client/protocol.js" */
import "./PartyName.css";

/**
 * A made-up name says in words what its picture shows. Each colour has a shape of its own, since
 * two players may have the same animal.
 * @param {{player: {name: string, picture: Picture | null}}} props
 */
export function PartyName({ player: { name, picture } }) {
  return (
    <span class="party-name">
      {picture && (
        <span class="party-picture" data-colour={picture.colour} aria-hidden="true">
          {picture.emoji}
        </span>
      )}
      <bdi translate={false}>{name}</bdi>
    </span>
  );
}
