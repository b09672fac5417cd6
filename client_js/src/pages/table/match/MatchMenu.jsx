/** @import { Visit } from "../use_visit.js" */
import { startingTiles } from "../../../client/game/rules.js";
import { reactionsMuted, usePreference } from "../../../client/storage/preferences.js";
import { HelperPicker } from "../../../parts/box/helper/HelperPicker.jsx";
import { Shortcuts } from "../../../parts/box/picking/Shortcuts.jsx";
import { QuickSwitch } from "../../../parts/box/quick/QuickSwitch.jsx";
import { Invite } from "../../../parts/invite/Invite.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { Switch } from "../../../ui/forms.jsx";
import { tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { HouseRules } from "../HouseRules.jsx";
import { Players } from "../players/Players.jsx";
import { ScoreSheet } from "../results/ScoreSheet.jsx";
import { LastTurns } from "./LastTurns.jsx";

/**
 * All that a match has besides the box.
 * @param {{visit: Visit, isWarmUp: boolean, onClose: () => void}} props
 */
export function MatchMenu({ visit, isWarmUp, onClose }) {
  const { table } = visit.view;
  const [muted, setMuted] = usePreference(reactionsMuted);
  return (
    <Dialog heading={t("match.menu")} asks onClose={onClose}>
      {visit.isSeated && (
        <>
          <HelperPicker />
          <QuickSwitch />
        </>
      )}
      {table.seats.some((seat) => seat?.bot) && (
        <Switch label={t("react.mute")} value={muted} onChange={setMuted} />
      )}
      <ScoreSheet table={table}>
        <LastTurns visit={visit} />
      </ScoreSheet>
      {!isWarmUp && <Players visit={visit} />}
      <HouseRules table={table} unlisted={visit.isUnlisted} />
      {!isWarmUp && <Invite path={`t/${table.code}`} code={table.code} title={tableTitle(table)} />}
      {visit.isSeated && <Shortcuts tiles={startingTiles(table.rules)} coach={table.coach} />}
    </Dialog>
  );
}
