/** @import { Overview } from "../overview.js" */

import { startingTiles } from "../../../client/game/rules.js";
import { sum } from "../../../client/game/sum.js";
import { Box } from "../../../parts/box/Box.jsx";
import { Dice } from "../../../parts/box/Dice.jsx";
import { t } from "../../../ui/text/translate.js";
import { NameList } from "./NameList.jsx";
import "./Spotlight.css";

/**
 * With own dice there is no one roll to watch, so the room watches whoever is nearest to a shut.
 * @param {{party: Overview}} props
 */
export function Spotlight({ party }) {
  const racing = party.players.filter(({ status }) => status === "in");
  const [star] = (
    racing.length ? racing : party.players.filter(({ status }) => status !== "late")
  ).sort((a, b) => sum(a.open) - sum(b.open));
  if (!star) return null;
  return (
    <div class="spotlight">
      <h2>{t("show.closest")}</h2>
      <NameList players={[star]} />
      <div class="one-row" aria-hidden="true">
        <Box tiles={startingTiles(party.rules)} open={star.open}>
          <Dice key={party.step} dice={star.dice} shaking={2} />
        </Box>
      </div>
    </div>
  );
}
