// The buttons of a lobby's own page: what to do now, and then play, watch and host.
/** @import { OpenLobby } from "./LobbyFrame.jsx" */
/** @import { NextUp } from "./next_up.js" */

import { useState } from "preact/hooks";
import { lobbyPath, withCode } from "../../client/links.js";
import { DEFAULT_TITLE } from "../../client/protocol.js";
import { useMayHost } from "../../parts/hosting/use_may_host.js";
import { WhoHosts } from "../../parts/hosting/WhoHosts.jsx";
import { QuickPlay } from "../../parts/lobby/QuickPlay.jsx";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { Emoji } from "../../ui/Emoji.jsx";
import { go, NEW_PARTY, NEW_TABLE } from "../../ui/navigation.js";
import { PictureButton } from "../../ui/PictureButton.jsx";
import { PictureMenu } from "../../ui/PictureMenu.jsx";
import { tableTitle } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { PartyForAll } from "./PartyForAll.jsx";
import "./Clubhouse.css";

const PICTURES = { party: "🎉", return: "🎲", homework: "🎒", table: "👥" };

/** @param {{lobby: OpenLobby, look: string}} props */
const Quick = ({ lobby, look }) => (
  <QuickPlay
    lobby={lobby.name}
    lobbySettings={lobby.settings}
    button={(props) => <PictureButton emoji="⚡" look={look} {...props} />}
  />
);

/** @param {{lobby: OpenLobby, look?: string}} props */
export const Watch = ({ lobby: { name, code }, look }) => (
  <PictureButton
    look={look}
    emoji="👀"
    label={t("front.watch")}
    to={withCode(lobbyPath(name, "watch"), code)}
  />
);

/**
 * A pupil who can't get into the class's party is shown that they must wait, and no other game.
 * Nor are they offered quick play while it is unknown whether they have homework.
 * @param {{lobby: OpenLobby, next?: NextUp, isPupil: boolean, isLoading: boolean}} props
 */
export function Now({ lobby, next, isPupil, isLoading }) {
  const look = isPupil ? "primary upright" : "primary";

  function content() {
    if (next) {
      const { kind, to, game } = next;
      const title = game.title !== DEFAULT_TITLE && tableTitle({ quick: false, ...game });
      const label = t(`lobby.now.${kind}`);
      return (
        <PictureButton {...{ to, look, label }} emoji={PICTURES[kind]} note={title || undefined} />
      );
    }
    if (isPupil && (isLoading || lobby.parties.some(({ phase }) => phase === "playing"))) {
      return (
        <p role="status">
          <Emoji of="⏳" />
          {t(isLoading ? "connection.loading" : "lobby.now.wait")}
        </p>
      );
    }
    return <Quick lobby={lobby} look={look} />;
  }

  return (
    <section class="lobby-now stack" aria-label={t("lobby.now")}>
      {content()}
    </section>
  );
}

/** @param {{lobby: OpenLobby}} props */
export function PlayWatchHost({ lobby }) {
  const { name, settings, code } = lobby;
  const [menu, setMenu] = useState(/** @type {"play" | "host" | null} */ (null));
  const mayHost = useMayHost(!isOwn(lobby));
  const close = () => setMenu(null);
  /** @param {string} form */
  const opens = (form) => () => go(lobbyPath(name) + form);
  return (
    <div class="lobby-ways">
      <PictureButton
        look="upright"
        emoji="🎲"
        label={t("front.play")}
        onClick={() => setMenu("play")}
      />
      <Watch lobby={lobby} look="upright" />
      <PictureButton
        look="upright"
        emoji="🏠"
        label={t("front.host")}
        onClick={() => setMenu("host")}
      />
      {menu === "play" && (
        <PictureMenu heading={t("front.play")} onClose={close}>
          <Quick lobby={lobby} look="primary" />
          <PictureButton
            emoji="📅"
            label={t("front.daily")}
            to={settings ? lobbyPath(name, "daily") : "daily"}
          />
          {settings && (
            <PictureButton
              emoji="🏆"
              label={t("lobby.challenges")}
              to={lobbyPath(name, "challenges")}
            />
          )}
        </PictureMenu>
      )}
      {menu === "host" && (
        <PictureMenu heading={t("front.host")} onClose={close}>
          {settings && isOwn(lobby) && (
            <PartyForAll name={name} title={settings.title} look="primary large" />
          )}
          {(settings || mayHost) && (
            <PictureButton emoji="👥" label={t("lobby.new_table")} onClick={opens(NEW_TABLE)} />
          )}
          {mayHost && (
            <PictureButton emoji="🎉" label={t("front.party")} onClick={opens(NEW_PARTY)} />
          )}
          <PictureButton
            emoji="📺"
            label={t("lobby.wall")}
            to={withCode(lobbyPath(name, "wall"), code)}
          />
          {mayHost === false && <WhoHosts />}
        </PictureMenu>
      )}
    </div>
  );
}
