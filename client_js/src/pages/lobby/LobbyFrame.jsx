/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../client/protocol.js" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */

import { lobbyPath } from "../../client/links.js";
import { Page } from "../../parts/frame/Page.jsx";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { Emoji } from "../../ui/Emoji.jsx";
import { Link } from "../../ui/Link.jsx";
import { ConnectionToast } from "../../ui/Toast.jsx";
import { t } from "../../ui/text/translate.js";
import { UndoToast } from "../../ui/UndoToast.jsx";
import { OwnerActions, useOwnerActions } from "./OwnerButton.jsx";
import { doneText } from "./undoing.js";
import { useIsClass, useIsPupil } from "./use_is_class.js";
import "./LobbyFrame.css";

/**
 * @typedef {Lobby & {name: string}} OpenLobby One that this browser may read.
 * @typedef {OpenLobby & {settings: LobbySettings}} HostedLobby
 */

/**
 * The tiles that lead to a lobby's pages.
 * @param {{lobby: HostedLobby, view: string}} props
 */
function Tabs({ lobby, view }) {
  const { purpose } = lobby.settings;
  const isOwner = isOwn(lobby);
  const isClass = useIsClass(isOwner ? lobby : null);
  const roster = t(purpose === "class" ? "lobby.tab.roster" : "lobby.tab.cards");
  /** @type {[view: string, emoji: string, label: string, isAtHand?: boolean][]} */
  const tabs = [
    ["", "🏠", t("lobby.heading"), true],
    ["league", "🥇", t("lobby.league"), true],
    ["host", "🔑", t("lobby.desk"), isOwner],
    ["roster", "🦊", roster, isClass],
    ["progress", "📈", t("lobby.tab.progress"), isClass],
    ["pad", "📝", t("lobby.tab.pad"), isOwner && purpose !== "class"],
  ];
  const shown = tabs.filter(([to, , , isAtHand]) => isAtHand || (isOwner && to === view));
  return (
    <nav>
      {shown.map(([to, emoji, label]) => (
        <Link key={to} to={lobbyPath(lobby.name, to)} aria-current={to === view && "page"}>
          <Emoji of={emoji} />
          {label}
        </Link>
      ))}
    </nav>
  );
}

/**
 * What a lobby's pages share: a wooden sign with its name and its tabs. A `.board` that comes first
 * among the `children` joins the sign, so that the two look like the box.
 * @param {{lobby: OpenLobby, view: string, children: ComponentChildren}} props
 */
export function LobbyFrame({ lobby, view, children }) {
  const { name, settings } = lobby;
  const { run, done, forget, ...failure } = useOwnerActions(name);
  const isPupil = useIsPupil(lobby);
  const title = settings?.title ?? name;
  return (
    <Page tab={title}>
      <div class="lobby-frame stack">
        <div class="lobby-header on-felt">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {settings?.locked && <mark>{t("lobby.locked")}</mark>}
          {settings && (view || !isPupil) && <Tabs lobby={{ ...lobby, settings }} view={view} />}
        </div>
        <OwnerActions.Provider value={run}>{children}</OwnerActions.Provider>
      </div>
      {done && isOwn(lobby) && (
        <UndoToast
          done={done}
          text={doneText(done)}
          onUndo={() => run("undo", { body: { id: done.id } })}
          onDismiss={forget}
        />
      )}
      <ConnectionToast reconnecting={lobby.lost} {...failure} />
    </Page>
  );
}
