/** @import { FreeSeat } from "../../client/protocol.js" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */
/** @import { Party } from "../../parts/party/use_party.js" */
import { lobbyPath, opensOnlyHere, watchPath, withCode } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { LobbyAddress, QrCode } from "../../parts/invite/link.jsx";
import { PlayNext } from "../../parts/lobby/PlayNext.jsx";
import { mayPlayIn } from "../../parts/lobby/use_lobby.js";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * The ways from watching to playing that this lobby would not refuse, and to another game.
 * @param {{lobby: Lobby & {name: string}, seat: FreeSeat | null, party: Party | null,
 *   onSkip: () => void}} props
 */
export function JoinIn({ lobby, seat, party, onSkip }) {
  const { name, settings, code } = lobby;
  const isPrivate = settings !== null && !settings.public;
  // A stranger must first join a private lobby, which its code allows unless it is locked.
  const strangersWay = isPrivate ? code && withCode(lobbyPath(name), code) : watchPath(name);
  const wayIn = !settings?.locked && strangersWay;

  function offer() {
    if (!mayPlayIn(lobby)) {
      const mayJoin = wayIn && isPrivate;
      return mayJoin && <LinkButton to={wayIn} label={t("lobby.join")} look="primary" emoji="🎲" />;
    }
    if (party?.isOpen && party.phase !== "finished") {
      return (
        <LinkButton to={`p/${party.code}`} label={t("lobby.join")} look="primary" emoji="🎉" />
      );
    }
    return <PlayNext lobby={name} settings={settings} seat={seat} look="primary" />;
  }

  return (
    <footer class="join-in">
      {wayIn && !opensOnlyHere(publicUrl("")) && (
        <p class="watch-scan">
          <QrCode path={wayIn} />
          <span>
            {t("wall.join")} {!isPrivate && <LobbyAddress lobby={name} />}
          </span>
        </p>
      )}
      {offer()}
      <Button label={t("watch.skip")} emoji="👀" onClick={onSkip} />
    </footer>
  );
}
