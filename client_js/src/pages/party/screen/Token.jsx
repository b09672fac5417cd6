/** @import { PartyPlayer } from "../../../client/protocol.js" */
import "./Token.css";

/**
 * A player's picture, or for a typed name its first letters, in a colour of their own.
 * @param {{player: PartyPlayer}} props
 */
export function Token({ player: { player, name, picture } }) {
  if (picture) {
    return (
      <span class="token" aria-hidden="true">
        <span class="party-picture" data-colour={picture.colour}>
          {picture.emoji}
        </span>
      </span>
    );
  }
  const hue = [...player].reduce((mix, letter) => (mix * 31 + letter.charCodeAt(0)) % 360, 0);
  const letters = [...name].slice(0, 2).join("");
  return (
    <span class="token" aria-hidden="true">
      <span class="token-letters" style={{ "--hue": hue }} data-letters={letters} />
    </span>
  );
}
