/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../client/protocol.js" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */
import { lobbyPath, withCode } from "../../client/links.js";
import { Page } from "../../parts/frame/Page.jsx";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { Link } from "../../ui/Link.jsx";
import { ConnectionToast } from "../../ui/Toast.jsx";
import { rulesSummary } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";
import { UndoToast } from "../../ui/UndoToast.jsx";
import { OwnerActions, useOwnerActions } from "./OwnerButton.jsx";
import { doneText } from "./undoing.js";
import { useIsClass } from "./use_is_class.js";
import "./LobbyFrame.css";

/**
 * @typedef {Lobby & {name: string}} OpenLobby One that this browser may read.
 * @typedef {OpenLobby & {settings: LobbySettings}} HostedLobby
 */

/** The owners' pages beside the desk, and whom each is for. */
const OWNERS_TABS = /** @type {const} */ ([
  ["roster", ["class"]],
  ["progress", ["class"]],
  ["pad", ["club", "family"]],
]);

/**
 * Keeps each number with its word, or a line would end in "1" and the next begin with "round".
 * @param {string} summary
 */
const unbroken = (summary) => summary.replace(/(\d) (?!·)/g, "$1\u00a0");

/**
 * What a lobby's pages share: its header, and the tabs between them.
 * @param {{lobby: OpenLobby, view: string, children: ComponentChildren}} props
 */
export function LobbyFrame({ lobby, view, children }) {
  const { name, settings } = lobby;
  const { run, done, forget, ...failure } = useOwnerActions(name);
  const title = settings?.title ?? name;
  const servedAs = [settings?.purpose, useIsClass(isOwn(lobby) ? lobby : null) && "class"];
  const ownersTabs = OWNERS_TABS.filter(
    ([to, purposes]) => to === view || purposes.some((each) => servedAs.includes(each)),
  );

  /** @param {(typeof OWNERS_TABS)[number][0]} to Only a class calls its roster a class list. */
  const titleOf = (to) => (to === "roster" && settings?.purpose !== "class" ? "cards" : to);

  /** @type {(to: string, label: string, code?: string | null) => ComponentChildren} */
  function tab(to, label, code) {
    if (to === view) return <b aria-current="page">{label}</b>;
    return <Link to={withCode(lobbyPath(name, to), code)}>{label}</Link>;
  }

  return (
    <Page tab={title}>
      <div class="lobby-frame stack">
        <div class="lobby-header">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {settings?.about && <p dir="auto">{settings.about}</p>}
          {settings && (
            <small>
              {settings.locked && <mark>{t("lobby.locked")}</mark>}{" "}
              {t(settings.public ? "lobby.public" : "lobby.private")} ·{" "}
              {unbroken(rulesSummary(settings))}
            </small>
          )}
          <nav>
            {tab("", t("lobby.heading"))}
            {settings && tab("league", t("lobby.league"))}
            {tab("wall", t("lobby.wall"), lobby.code)}
            {isOwn(lobby) && tab("host", t("lobby.desk"))}
            {isOwn(lobby) && ownersTabs.map(([to]) => tab(to, t(`lobby.tab.${titleOf(to)}`)))}
          </nav>
        </div>
        <div class="lobby-columns">
          <OwnerActions.Provider value={run}>{children}</OwnerActions.Provider>
        </div>
      </div>
      {done && isOwn(lobby) && (
        <UndoToast
          done={done}
          text={doneText(done)}
          onUndo={() => run("undo", { body: { id: done.id } })}
          onDismiss={forget}
        />
      )}
      <ConnectionToast reconnecting={lobby.lost && view !== ""} {...failure} />
    </Page>
  );
}
