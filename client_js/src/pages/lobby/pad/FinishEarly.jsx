/** @import { Rules } from "../../../client/protocol.js" */
/** @import { Totals } from "./scoring.js" */
/** @import { Sheet } from "./turns.js" */
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { Choices } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { namesOf } from "./PadSheet.jsx";
import { endings, fullBox, hasMissed, lowest, playedRounds } from "./scoring.js";
import { hasPlayed } from "./turns.js";

/** @param {Totals} totals */
export const winnersText = (totals) => t("result.winners", namesOf(lowest(totals)));

/**
 * Asks before a game ends with scores missing, and says who would win.
 * @param {{pad: Sheet, rules: Rules, onFinish: (totals: Totals) => void, onClose: () => void}} props
 */
export function FinishEarly({ pad, rules, onFinish, onClose }) {
  const ways = endings(pad, rules);
  const [way, setWay] = useState(ways[0]?.way);
  const ending = ways.find((each) => each.way === way) ?? ways[0];
  const played = playedRounds(pad).length;
  const absent = pad.players.filter((line) => !hasPlayed(line));
  const short = pad.players.filter((line) => hasPlayed(line) && hasMissed(pad, line));
  return (
    <Dialog heading={t("pad.early")} asks onClose={onClose}>
      {played < pad.rounds && <p>{t("pad.early.rounds", { played, rounds: pad.rounds })}</p>}
      {played > 0 && absent.length > 0 && <p>{t("pad.early.absent", namesOf(absent))}</p>}
      {short.length > 0 && <p>{t("pad.early.short", namesOf(short))}</p>}
      {ending && short.length > 0 && (
        <Choices
          name="missing"
          value={ending.way}
          choices={ways.map((each) => each.way)}
          text={(each) => [
            t(`pad.early.${each}`),
            t(`pad.early.${each}.about`, { score: fullBox(rules) }),
          ]}
          onChange={setWay}
        />
      )}
      <p class="notice" role="status">
        {ending ? winnersText(ending.totals) : t("pad.early.no_result")}
      </p>
      <Button label={t("pad.early.no")} onClick={onClose} />
      {ending && (
        <Button label={t("pad.finish.go")} look="primary" onClick={() => onFinish(ending.totals)} />
      )}
    </Dialog>
  );
}
