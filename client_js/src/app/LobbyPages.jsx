import { AtTheDoor } from "../club/AtTheDoor.jsx";
import { OwnerPage } from "../club/desk/OwnerPage.jsx";
import { LobbyPage } from "../club/LobbyPage.jsx";
import { LeaguePage } from "../club/league/LeaguePage.jsx";
import { useEntry } from "../club/use_entry.js";
import { useRememberedLobby } from "../club/use_remembered_lobby.js";
import { Page } from "../frame/Page.jsx";
import { NewTableForm } from "../hosting/NewTableForm.jsx";
import { useInvitation } from "../invite/use_invitation.js";
import { useCall } from "../joining/use_call.js";
import { lobbyPath, lobbyRoute } from "../links.js";
import { BadLobbyPage } from "../lobby/BadLobbyPage.jsx";
import { ClosedLobbyPage } from "../lobby/ClosedLobbyPage.jsx";
import { NewPartyForm } from "../party_host/setup/NewPartyForm.jsx";
import { t } from "../text/translate.js";
import { Awaited } from "../ui/Awaited.jsx";
import { showsNewParty, showsNewTable, useAddress } from "../ui/navigation.js";

/**
 * A lobby's pages. They share one socket, so that nobody seems to leave between two of them.
 * @param {{page: string, typed: string}} props
 */
export function LobbyPages({ page, typed }) {
  const { lobby: heard, codeRefusal, introduce } = useEntry(typed);
  const [, view] = page.split("_");
  const invitation = useInvitation(view === "host" ? `${lobbyRoute(typed)}/owners` : null);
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
