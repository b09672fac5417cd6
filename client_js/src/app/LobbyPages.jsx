import { OwnerPage } from "../club/desk/OwnerPage.jsx";
import { LobbyPage } from "../club/LobbyPage.jsx";
import { LeaguePage } from "../club/league/LeaguePage.jsx";
import { useRememberedLobby } from "../club/use_remembered_lobby.js";
import { Page } from "../frame/Page.jsx";
import { NewTableForm } from "../hosting/NewTableForm.jsx";
import { useCall } from "../joining/use_call.js";
import { useLobby } from "../joining/use_lobby.js";
import { lobbyPath } from "../links.js";
import { BadLobbyPage } from "../lobby/BadLobbyPage.jsx";
import { NewPartyForm } from "../party_host/setup/NewPartyForm.jsx";
import { t } from "../text/translate.js";
import { showsNewParty, showsNewTable, useAddress } from "../ui/navigation.js";

/**
 * A lobby's pages. They share one socket, so that nobody seems to leave between two of them.
 * @param {{page: string, typed: string}} props
 */
export function LobbyPages({ page, typed }) {
  const heard = useLobby(typed, { attend: true });
  const [, view] = page.split("_");
  useAddress(heard.name && lobbyPath(heard.name, view));
  useCall(heard);
  useRememberedLobby(heard);
  if (heard.refusal) return <BadLobbyPage refusal={heard.refusal} />;
  if (!heard.name) {
    return (
      <Page title={typed}>
        <p class="card narrow soft" role="status">
          {t(heard.lost ? "error.unavailable" : "link.loading")}
        </p>
      </Page>
    );
  }
  const lobby = { ...heard, name: heard.name };
  if (showsNewTable()) return <NewTableForm lobby={lobby.name} lobbySettings={lobby.settings} />;
  if (showsNewParty()) return <NewPartyForm lobby={lobby.name} lobbySettings={lobby.settings} />;
  const { settings } = lobby;
  if (settings && view === "host") return <OwnerPage lobby={{ ...lobby, settings }} />;
  if (settings && view === "league") return <LeaguePage lobby={{ ...lobby, settings }} />;
  return <LobbyPage lobby={lobby} />;
}
