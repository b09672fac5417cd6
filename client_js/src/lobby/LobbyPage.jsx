import { Page } from "../frame/Page.jsx";
import { NewTableForm } from "../hosting/NewTableForm.jsx";
import { Invite } from "../invite/Invite.jsx";
import { QuickPlay } from "../joining/QuickPlay.jsx";
import { useLobby } from "../joining/use_lobby.js";
import { lobbyPath } from "../links.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
import { go, NEW_PARTY, NEW_TABLE, showsNewTable, useAddress } from "../ui/navigation.js";
import { BadLobbyPage } from "./BadLobbyPage.jsx";
import { HostedParties } from "./HostedParties.jsx";
import { OwnTables } from "./OwnTables.jsx";
import { PartyList } from "./PartyList.jsx";
import { TableLists } from "./TableLists.jsx";
import "./LobbyPage.css";

/** @param {{typed: string}} props */
export function LobbyPage({ typed }) {
  const lobby = useLobby(typed);
  const name = lobby.name ?? typed;
  useAddress(lobby.name && lobbyPath(lobby.name));
  if (lobby.refusal) return <BadLobbyPage refusal={lobby.refusal} />;
  if (showsNewTable()) return <NewTableForm lobby={name} />;
  return (
    <Page tab={name}>
      <div class="lobby-page">
        <div class="stack">
          <div class="card">
            <div>
              <small class="soft">{t("lobby.heading")}</small>
              <h1>
                <bdi>{name}</bdi>
              </h1>
            </div>
            <QuickPlay lobby={name} />
            <div class="button-row">
              <button type="button" class="button" onClick={() => go(lobbyPath(name) + NEW_TABLE)}>
                {t("lobby.new_table")}
              </button>
              <button type="button" class="button" onClick={() => go(lobbyPath(name) + NEW_PARTY)}>
                {t("front.party")}
              </button>
              <Link to={lobbyPath(name, "wall")} class="button">
                {t("lobby.wall")}
              </Link>
            </div>
          </div>
          <HostedParties />
          <OwnTables />
          <PartyList parties={lobby.parties} />
          <TableLists lobby={lobby} />
        </div>
        {lobby.name && <Invite path={lobbyPath(name)} title={name} open />}
      </div>
    </Page>
  );
}
