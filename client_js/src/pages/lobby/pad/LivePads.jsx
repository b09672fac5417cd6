/** @import { Pad } from "../../../client/protocol.js" */
/** @import { OpenLobby } from "../LobbyFrame.jsx" */
import { lobbyPath } from "../../../client/links.js";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { LinkButton } from "../../../ui/Button.jsx";
import { gameTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { PadSheet, padStatus } from "./PadSheet.jsx";
import { isLive } from "./turns.js";

/** @type {(lobby: string, id: string) => string} */
export const padPath = (lobby, id) => `${lobbyPath(lobby, "pad")}?${new URLSearchParams({ id })}`;

/**
 * The games at real boxes, for a lobby's members to follow.
 * @param {{lobby: OpenLobby, pads: Pad[]}} props
 */
export const LivePads = ({ lobby, pads }) =>
  pads.filter(isLive).map((pad) => (
    <div key={pad.id} class="card">
      <h2>
        <bdi>{gameTitle(pad)}</bdi> <small class="soft">· {padStatus(pad)}</small>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys scroll it. */}
      <div class="pad-scroll" tabIndex={0}>
        <PadSheet pad={pad} />
      </div>
      {isOwn(lobby) && <LinkButton to={padPath(lobby.name, pad.id)} label={t("pad.open")} />}
    </div>
  ));
