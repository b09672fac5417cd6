/** @import { Partner, PartyPlayer } from "../../../client/protocol.js" */
import { SeatName } from "../../../parts/party/PartyName.jsx";
import { sittersIn } from "../../../parts/party/sitters.js";
import { PersonPicture } from "../../../parts/person/PersonPicture.jsx";
import { t } from "../../../ui/text/translate.js";
import "./NameList.css";

/**
 * A player's picture, or for a typed name its first letters, in a colour of their own.
 * @param {{sitter: Partner}} props
 */
function Face({ sitter: { player, name, picture } }) {
  const hue = [...player].reduce((mix, letter) => (mix * 31 + letter.charCodeAt(0)) % 360, 0);
  const letters = [...name].slice(0, 2).join("");
  return picture ? (
    <PersonPicture picture={picture} />
  ) : (
    <span class="avatar-letters" style={{ "--hue": hue }} data-letters={letters} />
  );
}

/** @param {{player: PartyPlayer}} props */
export const Avatar = ({ player }) => (
  <span class="avatar" aria-hidden="true">
    {sittersIn(player).map((sitter) => (
      <Face key={sitter.player} sitter={sitter} />
    ))}
  </span>
);

/**
 * Up to `most` names with their avatars, and then how many more there are.
 * @param {{players: PartyPlayer[], most?: number}} props
 */
export function NameList({ players, most = players.length }) {
  return (
    <ul class="name-list">
      {players.slice(0, most).map((player) => (
        <li key={player.player}>
          <Avatar player={player} />
          <SeatName player={player} />
        </li>
      ))}
      {players.length > most && <li>{t("screen.more", { count: players.length - most })}</li>}
    </ul>
  );
}
