/** @import { Picture } from "../../client/protocol.js" */
import { Emoji } from "../../ui/Emoji.jsx";
import "./PersonPicture.css";

/**
 * An animal on a colour, as large as the text around it. Each colour has a shape of its own, since
 * two people may have the same animal.
 * @param {{picture: Picture}} props
 */
export const PersonPicture = ({ picture }) => (
  <span class="person-picture" data-colour={picture.colour} aria-hidden="true">
    <Emoji of={picture.emoji} />
  </span>
);
