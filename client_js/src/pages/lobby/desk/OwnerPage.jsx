/** @import { HostedLobby } from "../use_owner_requests.js" */
/** @import { useInvitation } from "../../../parts/invite/use_invitation.js" */
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { Awaited } from "../../../ui/Awaited.jsx";
import { t } from "../../../ui/text/translate.js";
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
