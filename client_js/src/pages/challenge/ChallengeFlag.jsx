/** @import { Challenge, OwnGo } from "../../client/protocol.js" */
import { withMaker } from "../../parts/challenge/ChallengeList.jsx";
import { FlagButton } from "../../parts/flag/FlagButton.jsx";
import { useApi } from "../../ui/loading.jsx";
import { FIRST_ROWS } from "./Standings.jsx";

/** @param {{challenge: Challenge, own: OwnGo}} props */
export function ChallengeFlag({ challenge, own }) {
  const name = challenge.lobby;
  const { answer: door } = useApi("GET /api/lobbies/{name}/door", name ? { name } : null);
  if (name && door?.private !== false) return null;
  const shown = [withMaker(challenge), { seats: challenge.players.slice(0, FIRST_ROWS) }];
  return <FlagButton shown={shown} own={[own.player]} />;
}
