/** @import { Visit } from "./use_visit.js" */
import { MAIN_LOBBY, watchPath } from "../../client/links.js";
import { YourSeat } from "../../parts/invite/link.jsx";
import { PlayNext } from "../../parts/lobby/PlayNext.jsx";
import { mayPlayIn } from "../../parts/lobby/use_lobby.js";
import { LinkButton } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
import "./Watching.css";

/**
 * For someone with no seat, and none to take. A stranger to the table is offered a game of their own.
 * @param {{visit: Visit, isKnown: boolean}} props
 */
export function Watching({ visit: { table, homeLobby }, isKnown }) {
  const lobby = table.lobby ?? MAIN_LOBBY;
  const mayLookAround = !isKnown && !homeLobby.isAwaited && !homeLobby.closed;
  return (
    <div class="watching">
      <p class="soft">
        <span>{t("turn.watching")}</span>{" "}
        {!isKnown && table.phase !== "waiting" && <YourSeat path={`t/${table.code}`} />}
      </p>
      {mayLookAround && (
        <div class="button-row">
          {mayPlayIn(homeLobby) && <PlayNext lobby={lobby} settings={homeLobby.settings} />}
          <LinkButton to={watchPath(lobby)} label={t("watch.more")} emoji="👀" />
        </div>
      )}
    </div>
  );
}
