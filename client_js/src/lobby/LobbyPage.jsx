import { useState } from "preact/hooks";
import { NewTableForm } from "../front/NewTableForm.jsx";
import { lobbyPath } from "../links.js";
import { Link } from "../shell/Link.jsx";
import { Page } from "../shell/Page.jsx";
import { Invite } from "../table/Invite.jsx";
import { t } from "../text/translate.js";
import { BadLobbyPage } from "./BadLobbyPage.jsx";
import { QuickPlay } from "./QuickPlay.jsx";
import { TableLists } from "./TableLists.jsx";
import { useLobby, useLobbyAddress } from "./use_lobby.js";
import "./LobbyPage.css";

/** @param {{typed: string}} props */
export function LobbyPage({ typed }) {
  const lobby = useLobby(typed);
  const [hosting, setHosting] = useState(false);
  const name = lobby.name ?? typed;
  useLobbyAddress(lobby.name);
  if (lobby.refusal) return <BadLobbyPage refusal={lobby.refusal} />;
  if (hosting) {
    return (
      <Page>
        <NewTableForm lobby={name} onBack={() => setHosting(false)} />
      </Page>
    );
  }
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
              <button type="button" class="button" onClick={() => setHosting(true)}>
                {t("lobby.new_table")}
              </button>
              <Link to={`${lobbyPath(name)}/wall`} class="button">
                {t("lobby.wall")}
              </Link>
            </div>
          </div>
          <TableLists lobby={lobby} />
        </div>
        {lobby.name && <Invite path={lobbyPath(name)} title={name} open />}
      </div>
    </Page>
  );
}
