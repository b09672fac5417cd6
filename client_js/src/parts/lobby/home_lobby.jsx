import { lobbyPath, MAIN_LOBBY } from "../../client/links.js";
import { LinkButton } from "../../ui/Button.jsx";
import { useApi } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { useLobby } from "./use_lobby.js";

/** @typedef {ReturnType<typeof useHomeLobby>} HomeLobby */

/**
 * Attends the lobby that a table or party is in. `settings` is null unless someone hosts it and
 * this browser may read it, which a game's code alone doesn't allow until they take a seat.
 * @param {string | null} name
 * @param {string} [game] The game's code.
 * @param {string} [guest] The secret of a guest who has the device now.
 */
export function useHomeLobby(name, game, guest) {
  const named = name === MAIN_LOBBY ? null : name;
  const lobby = useLobby(named, { game, guest });
  const { settings, standing, closed, lost } = lobby;
  const sign = useApi("GET /api/lobbies/{name}/door", named && closed ? { name: named } : null);
  const isHeard = lobby.name !== null || Boolean(sign.answer || sign.refusal);
  const barrier = standing === "banned" || closed?.reason === "banned" ? "banned" : null;
  return {
    ...lobby,
    name: named,
    givesNames: (settings ?? sign.answer)?.names === "made_up",
    /** Why a seat would be refused just now. */
    keptOut: barrier ?? (standing === "waiting" ? "locked" : null),
    /** Whether it is too soon to know if a name must be asked for. */
    isAwaited: named !== null && !isHeard && !lost,
  };
}

/**
 * A link from a game to its lobby, for those who may go in.
 * @param {{homeLobby: HomeLobby}} props
 */
export function BackToLobby({ homeLobby: { name, settings, closed } }) {
  if (!name || closed) return null;
  return (
    <LinkButton
      to={lobbyPath(name)}
      label={t("lobby.back", { name: settings?.title ?? name })}
      look="quiet"
    />
  );
}
