/** @import { Hosted } from "../use_owning.js" */
import { useInvitation } from "../../invite/use_invitation.js";
import { isOwn } from "../../joining/use_lobby.js";
import { lobbyPath, lobbyRoute } from "../../links.js";
import { t } from "../../text/translate.js";
import { Awaited } from "../../ui/Awaited.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { go } from "../../ui/navigation.js";
import { Toast } from "../../ui/Toast.jsx";
import { Clubhouse } from "../Clubhouse.jsx";
import { PartyForAll } from "../PartyForAll.jsx";
import { Sure } from "../Sure.jsx";
import { useOwning } from "../use_owning.js";
import { Bans } from "./Bans.jsx";
import { Games } from "./Games.jsx";
import { Latches } from "./Latches.jsx";
import { Owners } from "./Owners.jsx";
import { People } from "./People.jsx";
import { RulesForm } from "./RulesForm.jsx";
import { SignForm } from "./SignForm.jsx";

/** @param {{lobby: Hosted}} props */
export function OwnerPage({ lobby }) {
  const { name, settings } = lobby;
  const { state, refusal, retry } = useInvitation(`${lobbyRoute(name)}/owners`);
  const { act, problem, dismiss } = useOwning(name);

  if (!isOwn(lobby)) {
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

  async function giveUp() {
    if (await act("DELETE", "")) go(lobbyPath(name), { replace: true });
  }

  return (
    <Clubhouse lobby={lobby} view="host">
      <div class="stack">
        <People lobby={lobby} act={act}>
          <PartyForAll name={name} title={settings.title} large />
        </People>
        <Latches settings={settings} act={act} />
        <Games lobby={lobby} act={act} />
        <Bans lobby={lobby} act={act} />
      </div>
      <div class="stack">
        <RulesForm settings={settings} act={act} />
        <SignForm settings={settings} act={act} />
        <Owners lobby={lobby} act={act} />
        <Fold heading={t("club.give_up")}>
          <p>{t("club.give_up.about")}</p>
          <Sure action={t("club.give_up.go")} warning={t("club.give_up.sure")} onYes={giveUp} />
        </Fold>
      </div>
      {problem && <Toast text={problem} onDismiss={dismiss} />}
    </Clubhouse>
  );
}
