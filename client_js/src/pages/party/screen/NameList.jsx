/** @import { PartyPlayer } from "../../../client/protocol.js" */
import { t } from "../../../ui/text/translate.js";
import { Token } from "./Token.jsx";
import "./NameList.css";

/**
 * Up to `most` names with their pictures, and then how many more there are.
 * @param {{players: PartyPlayer[], most?: number}} props
 */
export function NameList({ players, most = players.length }) {
  return (
    <ul class="name-list">
      {players.slice(0, most).map((player) => (
        <li key={player.player}>
          <Token player={player} />
          <bdi>{player.name}</bdi>
        </li>
      ))}
      {players.length > most && <li>{t("show.more", { count: players.length - most })}</li>}
    </ul>
  );
}
