/** @import { LobbyRow } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { MAIN_LOBBY } from "../../client/links.js";
import { storedName } from "../../client/storage/identity.js";
import { ownTables } from "../../client/storage/own_tables.js";
import { botLevel } from "../../client/storage/preferences.js";
import { soloCoach } from "../../client/storage/solo_coach.js";
import { QuickPlay } from "../../parts/lobby/QuickPlay.jsx";
import { goToTable } from "../../parts/options/intent.js";
import { useCreateTable } from "../../parts/options/use_create_table.js";
import { Problem } from "../../ui/forms.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { t } from "../../ui/text/translate.js";
import { LevelPicker } from "./LevelPicker.jsx";
import { Way } from "./Way.jsx";
import { whoWaits } from "./waiting.js";
import "./GameNow.css";

const SoloOptions = lazy((parts) => parts.SoloOptions);

/** @param {LobbyRow} table Its host's rules are read before sitting, but quick play has none. */
function join({ code, quick }) {
  const name = storedName.read();
  goToTable(code, quick && name ? { quick: { lobby: MAIN_LOBBY, name, tries: 0 } } : {});
}

/**
 * The biggest button is for whoever waits, or else for the computer, which always does.
 * @param {{tables: LobbyRow[] | null}} props
 */
export function GameNow({ tables }) {
  const [showsOptions, setShowsOptions] = useState(false);
  const { run: create, busy, problem } = useCreateTable();
  const waiting = whoWaits(
    tables ?? [],
    ownTables().map(({ code }) => code),
  );
  return (
    <div class="game-now">
      {waiting && (
        <Way
          big
          picture="friends"
          label={t("front.waiting", { name: `\u2068${waiting.name}\u2069` })}
          onClick={() => join(waiting.table)}
        />
      )}
      <div class="versus">
        <Way
          big={!waiting}
          picture="computer"
          label={t("front.computer")}
          busy={busy}
          onClick={() =>
            create({ seats: 2, coach: soloCoach.read() }, { bot: botLevel.get(), start: true })
          }
        />
        <LevelPicker />
      </div>
      <Way
        picture="alone"
        label={t("front.alone")}
        busy={busy}
        onClick={() => create({ seats: 1, coach: soloCoach.read() })}
      />
      <QuickPlay
        lobby={MAIN_LOBBY}
        button={(press) => <Way picture="quick" label={t("quick.play")} {...press} />}
      />
      <Problem text={problem} />
      <details open={showsOptions} onToggle={(event) => setShowsOptions(event.currentTarget.open)}>
        <summary class="soft">{t("front.solo")}</summary>
        {showsOptions && <SoloOptions />}
      </details>
    </div>
  );
}
