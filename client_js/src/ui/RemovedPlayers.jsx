import { Button } from "./Button.jsx";
import { Fold } from "./cards.jsx";
import { t } from "./text/translate.js";
import "./RemovedPlayers.css";

/**
 * Those whom a host can let back. It is folded, since a name may be why they were removed.
 * @param {{players: {player: string, name: string}[], onLetBack: (player: string) => void}} props
 */
export function RemovedPlayers({ players, onLetBack }) {
  if (players.length === 0) return null;
  return (
    <Fold heading={t("players.removed_list", { count: players.length })}>
      <ul class="removed-players">
        {players.map(({ player, name }) => (
          <li key={player}>
            <bdi translate={false}>{name}</bdi>
            <Button
              label={t("players.let_back")}
              aria-label={`${t("players.let_back")}: ${name}`}
              onClick={() => onLetBack(player)}
            />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
