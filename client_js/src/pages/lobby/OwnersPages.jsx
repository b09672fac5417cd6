/** @import { HostedLobby } from "./LobbyFrame.jsx" */
import { Desk } from "./desk/Desk.jsx";
import { PadPage } from "./pad/PadPage.jsx";
import { ProgressPage } from "./progress/ProgressPage.jsx";
import { RosterPage } from "./roster/RosterPage.jsx";

/**
 * The pages that only a lobby's owners see. All that they import is fetched with `app/desk.js`.
 * @param {{lobby: HostedLobby, view: string}} props
 */
export function OwnersPages({ lobby, view }) {
  if (view === "roster") return <RosterPage lobby={lobby} />;
  if (view === "progress") return <ProgressPage lobby={lobby} />;
  if (view === "pad") return <PadPage lobby={lobby} />;
  return <Desk lobby={lobby} />;
}
