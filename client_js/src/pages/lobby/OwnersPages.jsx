/** @import { HostedLobby } from "./LobbyFrame.jsx" */
import { Desk } from "./desk/Desk.jsx";

/**
 * The pages that only a lobby's owners see. All that they import is fetched with `app/desk.js`.
 * @param {{lobby: HostedLobby, view: string}} props
 */
export function OwnersPages({ lobby, view }) {
  return <Desk key={view} lobby={lobby} />;
}
