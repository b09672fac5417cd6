/** @import { ComponentChildren } from "preact" */
/** @import { Overview } from "../overview.js" */

import { usePageTitle } from "../../../ui/navigation.js";
import { roundText } from "../../../ui/text/house_rules.js";
import { t } from "../../../ui/text/translate.js";
import { takesNewcomers } from "../overview.js";
import { Cheer } from "./Cheer.jsx";
import { Gathering } from "./Gathering.jsx";
import { JoinSign } from "./JoinSign.jsx";
import { Leaders } from "./Leaders.jsx";
import { Podium } from "./Podium.jsx";
import { Race } from "./Race.jsx";
import { useShowSounds } from "./use_show_sounds.js";
import "./Show.css";

/**
 * A party as the whole room sees it. `children` are the controls in its corner.
 * @param {{party: Overview, now: () => number, children: ComponentChildren}} props
 */
export function Show({ party, now, children }) {
  useShowSounds(party);
  usePageTitle(party.title);
  const isPlaying = party.phase === "playing";
  const showsLeaders = party.stage === "round_over";
  return (
    <div class="show">
      <header>
        <h1>
          <bdi>{party.title}</bdi>
        </h1>
        {isPlaying && <p>{roundText(party.rules, party.round)}</p>}
        {party.phase === "finished" && <p>{t("show.over")}</p>}
        <Cheer party={party} />
      </header>
      <main>
        {party.phase === "waiting" && <Gathering party={party} />}
        {isPlaying && !showsLeaders && <Race party={party} now={now} />}
        {showsLeaders && <Leaders party={party} />}
        {party.phase === "finished" && <Podium party={party} />}
      </main>
      <footer>
        {isPlaying && (showsLeaders || !party.paused) && takesNewcomers(party) && (
          <JoinSign small code={party.code} />
        )}
        {children}
      </footer>
    </div>
  );
}
