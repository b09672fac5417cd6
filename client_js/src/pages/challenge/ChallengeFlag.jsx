/** @import { Challenge, OwnGo } from "../../client/protocol.js" */
import { withMaker } from "../../parts/challenge/ChallengeList.jsx";
import { FlagButton } from "../../parts/flag/FlagButton.jsx";

/** @param {{challenge: Challenge, own: OwnGo}} props */
export function ChallengeFlag({ challenge, own }) {
  const shown = [withMaker(challenge), { seats: challenge.players }];
  return <FlagButton shown={shown} own={[own.player]} within={challenge.lobby} />;
}
