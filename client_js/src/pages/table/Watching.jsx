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
 * @param {{visit: Visit, isKnown: boolean, cameEarly: boolean}} props `cameEarly`: before the start.
 */
export function Watching({ visit: { table, homeLobby, leavers }, isKnown, cameEarly }) {
  const lobby = table.lobby ?? MAIN_LOBBY;
  const mayLookAround = !isKnown && !homeLobby.isAwaited && !homeLobby.closed;
  const hasBegun = table.phase !== "waiting";
  const missedStart = cameEarly && hasBegun && !isKnown && leavers.size === 0;
  return (
    <div class="watching">
      {missedStart && (
        <p class="notice" role="status">
          {t("waiting.too_late")}
        </p>
      )}
      <p class="soft">
        <span>{t("turn.watching")}</span>{" "}
        {!isKnown && hasBegun && <YourSeat path={`t/${table.code}`} />}
      </p>
      {mayLookAround && (
        <div class="button-row">
          {mayPlayIn(homeLobby) && (
            <PlayNext lobby={lobby} settings={homeLobby.settings} look="primary" />
          )}
          <LinkButton to={watchPath(lobby)} label={t("watch.more")} emoji="👀" />
        </div>
      )}
    </div>
  );
}
