/** @import { HostedLobby } from "../use_owner_requests.js" */
import { lobbyPath } from "../../links.js";
import { t } from "../../text/translate.js";
import { Fold } from "../../ui/Fold.jsx";
import { go } from "../../ui/navigation.js";
import { Toast } from "../../ui/Toast.jsx";
import { Clubhouse } from "../Clubhouse.jsx";
import { ConfirmButton } from "../ConfirmButton.jsx";
import { PartyForAll } from "../PartyForAll.jsx";
import { useOwnerRequests } from "../use_owner_requests.js";
import { Bans } from "./Bans.jsx";
import { Games } from "./Games.jsx";
import { Latches } from "./Latches.jsx";
import { Owners } from "./Owners.jsx";
import { People } from "./People.jsx";
import { RulesForm } from "./RulesForm.jsx";
import { SignForm } from "./SignForm.jsx";
import { useBans } from "./use_bans.js";

/** @param {{lobby: HostedLobby}} props */
export function Desk({ lobby }) {
  const { name, settings } = lobby;
  const { act, problem, dismiss } = useOwnerRequests(name);
  const bans = useBans(lobby);

  async function giveUp() {
    if (await act("DELETE", "")) go(lobbyPath(name), { replace: true });
  }

  return (
    <Clubhouse lobby={lobby} view="host">
      <div class="stack">
        <People lobby={lobby} bans={bans} act={act}>
          <PartyForAll name={name} title={settings.title} large />
        </People>
        <Latches settings={settings} act={act} />
        <Games lobby={lobby} act={act} />
        <Bans bans={bans} act={act} />
      </div>
      <div class="stack">
        <RulesForm settings={settings} act={act} />
        <SignForm settings={settings} act={act} />
        <Owners lobby={lobby} act={act} />
        <Fold heading={t("club.give_up")}>
          <p>{t("club.give_up.about")}</p>
          <ConfirmButton
            action={t("club.give_up.go")}
            warning={t("club.give_up.sure")}
            onYes={giveUp}
          />
        </Fold>
      </div>
      {problem && <Toast text={problem} onDismiss={dismiss} />}
    </Clubhouse>
  );
}
