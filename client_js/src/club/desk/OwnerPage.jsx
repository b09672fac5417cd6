/** @import { HostedLobby } from "../use_owner_requests.js" */
/** @import { useInvitation } from "../../invite/use_invitation.js" */
import { isOwn } from "../../joining/use_lobby.js";
import { t } from "../../text/translate.js";
import { Awaited } from "../../ui/Awaited.jsx";
import { Clubhouse } from "../Clubhouse.jsx";
import { Desk } from "./Desk.jsx";

/** @param {{lobby: HostedLobby, invitation: ReturnType<typeof useInvitation>}} props */
export function OwnerPage({ lobby, invitation: { state, refusal, retry } }) {
  if (isOwn(lobby)) return <Desk lobby={lobby} />;
  return (
    <Clubhouse lobby={lobby} view="host">
      <div class="card">
        {state === "pending" || !lobby.you ? (
          <Awaited answer={null} refusal={refusal} onRetry={retry} />
        ) : (
          <p>{t(state === "spent" ? "club.spent" : "club.not_owner")}</p>
        )}
      </div>
    </Clubhouse>
  );
}
