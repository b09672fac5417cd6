/** @import { FreeSeat, LobbySettings } from "../../client/protocol.js" */
import { Button } from "../../ui/Button.jsx";
import { isolated, shownName } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { QuickPlay } from "./QuickPlay.jsx";

/**
 * One tap from watching to playing: in the free `seat`, or else in the lobby's next quick match.
 * @param {{lobby: string, settings: LobbySettings | null, seat?: FreeSeat | null, look?: string}}
 *   props
 */
export function PlayNext({ lobby, settings, seat, look }) {
  const [name] = seat?.names ?? [];
  const label = name
    ? t("watch.play_with", { name: isolated(shownName(name)) })
    : t("watch.play_next");
  return (
    <QuickPlay
      lobby={lobby}
      lobbySettings={settings}
      table={seat && !seat.quick ? seat.code : undefined}
      button={(props) => <Button {...props} label={label} look={look} emoji="🎲" />}
    />
  );
}
