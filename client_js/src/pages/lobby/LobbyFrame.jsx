/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../client/protocol.js" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */

import { lobbyPath } from "../../client/links.js";
import { FlagButton } from "../../parts/flag/FlagButton.jsx";
import { Page } from "../../parts/frame/Page.jsx";
import { Sign, SignTabs } from "../../parts/frame/Sign.jsx";
import { isOwn } from "../../parts/lobby/use_lobby.js";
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
    <SignTabs
      tabs={shown.map(([to, emoji, label]) => [lobbyPath(lobby.name, to), emoji, label])}
      current={lobbyPath(lobby.name, view)}
    />
  );
}

/**
 * What a lobby's pages share: a sign with its name and its tabs.
 * @param {{lobby: OpenLobby, view: string, children: ComponentChildren}} props
 */
export function LobbyFrame({ lobby, view, children }) {
  const { name, settings } = lobby;
  const { run, done, forget, ...failure } = useOwnerActions(name);
  const isPupil = useIsPupil(lobby);
  const title = settings?.title ?? name;
  const games = view ? [] : [...lobby.parties, ...(lobby.tables ?? [])];
  const flag = settings?.public && (
    <FlagButton shown={[{ lobby: name, title }, ...games]} own={[lobby.you]} />
  );
  return (
    <Page tab={title} flag={flag}>
      <div class="lobby-frame stack">
        <Sign title={title}>
          {settings?.locked && <mark>{t("lobby.locked")}</mark>}
          {settings && (view || !isPupil) && <Tabs lobby={{ ...lobby, settings }} view={view} />}
        </Sign>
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
