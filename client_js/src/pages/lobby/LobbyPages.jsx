import { api } from "../../client/api.js";
import { lobbyPath } from "../../client/links.js";
import { Page } from "../../parts/frame/Page.jsx";
import { useInvitation } from "../../parts/invite/use_invitation.js";
import { useCall } from "../../parts/lobby/use_call.js";
import { NewTableForm } from "../../parts/options/NewTableForm.jsx";
import { NewPartyForm } from "../../parts/party/NewPartyForm.jsx";
import { Awaited } from "../../ui/Awaited.jsx";
import { showsNewParty, showsNewTable, useAddress } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { AtTheDoor } from "./AtTheDoor.jsx";
import { BadLobbyPage } from "./BadLobbyPage.jsx";
import { ClosedLobbyPage } from "./ClosedLobbyPage.jsx";
import { OwnerPage } from "./desk/OwnerPage.jsx";
import { LobbyPage } from "./LobbyPage.jsx";
import { LeaguePage } from "./league/LeaguePage.jsx";
import { useEntry } from "./use_entry.js";
import { useRememberedLobby } from "./use_remembered_lobby.js";

/**
 * A lobby's pages. They share one socket, so that nobody seems to leave between two of them.
 * @param {{page: string, typed: string}} props
 */
export function LobbyPages({ page, typed }) {
  const { lobby: heard, codeRefusal, introduce } = useEntry(typed);
  const [, view] = page.split("_");
  const invitation = useInvitation(
    view === "host"
      ? (body) => api("POST /api/lobbies/{name}/owners", { name: typed, body })
      : null,
  );
  useAddress(heard.name && lobbyPath(heard.name, view));
  useCall(heard);
  useRememberedLobby(heard, typed);
  if (heard.refusal) return <BadLobbyPage refusal={heard.refusal} />;
  const atTheDoor = heard.you && heard.standing === "waiting" && (
    <AtTheDoor you={heard.you} onName={introduce} />
  );
  if (heard.closed && invitation.state !== "pending") {
    return (
      <ClosedLobbyPage closed={heard.closed} codeRefusal={codeRefusal}>
        {invitation.state === "spent" && <p class="notice">{t("club.spent")}</p>}
        {atTheDoor}
      </ClosedLobbyPage>
    );
  }
  if (!heard.name) {
    return (
      <Page title={typed}>
        <div class="card narrow soft" role="status">
          {heard.lost ? (
            t("error.unavailable")
          ) : (
            <Awaited answer={null} refusal={invitation.refusal} onRetry={invitation.retry} />
          )}
        </div>
      </Page>
    );
  }
  const lobby = { ...heard, name: heard.name };
  if (showsNewTable()) return <NewTableForm lobby={lobby.name} lobbySettings={lobby.settings} />;
  if (showsNewParty()) return <NewPartyForm lobby={lobby.name} lobbySettings={lobby.settings} />;
  const { settings } = lobby;
  if (settings && view === "host")
    return <OwnerPage lobby={{ ...lobby, settings }} invitation={invitation} />;
  if (settings && view === "league") return <LeaguePage lobby={{ ...lobby, settings }} />;
  return <LobbyPage lobby={lobby} atTheDoor={atTheDoor} />;
}
