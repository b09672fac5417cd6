import { Box } from "../box/Box.jsx";
import { Dice } from "../box/Dice.jsx";
import { PRESETS, startingTiles } from "../game/rules.js";
import { useCreateTable } from "../hosting/use_create_table.js";
import { soloCoach } from "../storage/solo_coach.js";
import { t } from "../text/translate.js";
import { Problem } from "../ui/Problem.jsx";
import "./TapBox.css";

const TILES = startingTiles(PRESETS.classic);

/** A tap anywhere on it is the first roll of a match alone. The dice shake until that has come. */
export function TapBox() {
  const { create, busy, problem } = useCreateTable();
  return (
    <div class="stack">
      <div class="tap-box one-row">
        <div aria-hidden="true">
          <Box tiles={TILES} open={TILES}>
            <Dice dice={busy ? null : [5, 3]} shaking={2} />
          </Box>
        </div>
        <button
          type="button"
          aria-disabled={busy}
          onClick={() => create({ seats: 1, coach: soloCoach.read() }, { roll: true })}
        >
          <span>{t("front.tap")}</span>
        </button>
      </div>
      <Problem text={problem} />
    </div>
  );
}
