/** @import { Party, PartyVisit } from "../../../parts/party/use_party.js" */

import { useEffect, useRef, useState } from "preact/hooks";
import { MAIN_LOBBY } from "../../../client/links.js";
import { play } from "../../../parts/box/sound/sounds.js";
import { FlagButton } from "../../../parts/flag/FlagButton.jsx";
import { SoundButton } from "../../../parts/frame/Page.jsx";
import { OnlyHere } from "../../../parts/invite/link.jsx";
import { sittersIn, withNames } from "../../../parts/party/sitters.js";
import { Button } from "../../../ui/Button.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { FullScreenButton } from "../../../ui/FullScreenButton.jsx";
import { useApi } from "../../../ui/loading.jsx";
import { usePageTitle } from "../../../ui/navigation.js";
import { roundText } from "../../../ui/text/house_rules.js";
import { t } from "../../../ui/text/translate.js";
import { HostButtons } from "../host/HostButtons.jsx";
import { HostPanel } from "../host/HostPanel.jsx";
import { WayBack } from "../WayBack.jsx";
import { Throttled, WholeParty } from "../WholeParty.jsx";
import { Crowd, MOST_NAMED } from "./Crowd.jsx";
import { JoinCode } from "./JoinCode.jsx";
import { Leaders } from "./Leaders.jsx";
import { NameList } from "./NameList.jsx";
import { Podium } from "./Podium.jsx";
import { Round } from "./Round.jsx";
import { ShutBanner } from "./ShutBanner.jsx";
import "./ScreenPage.css";

/** @param {{code: string}} props */
export const ScreenPage = ({ code }) => (
  <WholeParty code={code} page="screen" draw={(visit) => <Screen visit={visit} />} />
);

/**
 * A party as the whole room sees it.
 * @param {{visit: PartyVisit}} props
 */
function Screen({ visit }) {
  const { party, hosting } = visit;
  const [showsMore, setShowsMore] = useState(false);
  useSounds(party);
  usePageTitle(party.title);
  const isPlaying = party.phase === "playing";
  const showsLeaders = party.stage === "round_over";
  // A paused round has a large code of its own.
  const showsCode = isPlaying && party.isOpen && (showsLeaders || !party.paused);
  return (
    <div class="screen on-felt">
      <header>
        <h1>
          <bdi>{party.title}</bdi>
        </h1>
        {isPlaying && <p>{roundText(party.rules, party.round)}</p>}
        {party.phase === "finished" && <p>{t("party.over")}</p>}
        <ShutBanner party={party} />
      </header>
      <Stage party={party} now={visit.now} />
      <footer>
        {showsCode && <JoinCode small code={party.code} />}
        {hosting && party.phase === "waiting" && <OnlyHere />}
        <div class="screen-controls">
          {hosting && <HostButtons visit={visit} />}
          {hosting && <Button label={t("host.more")} onClick={() => setShowsMore(true)} />}
          {!(hosting && isPlaying) && <WayBack party={party} />}
          <Flag visit={visit} />
          <FullScreenButton />
          <SoundButton />
        </div>
        {showsMore && (
          <Dialog heading={t("host.heading")} onClose={() => setShowsMore(false)}>
            <HostPanel visit={visit} />
          </Dialog>
        )}
      </footer>
    </div>
  );
}

/** @param {{visit: PartyVisit}} props Only what is public can be reported. */
function Flag({ visit: { party, you } }) {
  const isInMain = party.lobby === MAIN_LOBBY;
  const lobby = party.lobby && !isInMain ? { name: party.lobby } : null;
  const sign = useApi("GET /api/lobbies/{name}/door", lobby).answer;
  if (!isInMain && (!sign || sign.private)) return null;
  return <FlagButton shown={[withNames(party)]} own={[you]} />;
}

/**
 * The same for the watch page, which has a heading and controls of its own.
 * @param {{party: Party, now: () => number}} props
 */
export function WatchedParty({ party, now }) {
  useSounds(party);
  return (
    <Throttled>
      <section class="screen">
        <header>
          <ShutBanner party={party} />
        </header>
        <Stage party={party} now={now} />
      </section>
    </Throttled>
  );
}

/** @param {{party: Party, now: () => number}} props */
function Stage({ party, now }) {
  const showsLeaders = party.stage === "round_over";
  return (
    <main>
      {party.phase === "waiting" && <Waiting party={party} />}
      {party.phase === "playing" && !showsLeaders && <Round party={party} now={now} />}
      {showsLeaders && <Leaders party={party} />}
      {party.phase === "finished" && <Podium party={party} />}
    </main>
  );
}

/** @param {{party: Party}} props */
function Waiting({ party }) {
  const { players, locked, code } = party;
  const here = players.filter(({ away }) => !away);
  return (
    <div class="screen-halves">
      {locked ? <p class="screen-note">{t("screen.locked")}</p> : <JoinCode code={code} />}
      <section class="screen-panel">
        <div class="screen-count">
          <h2>{t("parties.size", { count: here.flatMap(sittersIn).length })}</h2>
          {players.length > MOST_NAMED.name && <NameList players={here.slice(-2)} />}
        </div>
        {players.length ? <Crowd party={party} /> : <p class="screen-note">{t("screen.empty")}</p>}
      </section>
    </div>
  );
}

/**
 * Plays one sound for each change that the room sees. `ShutBanner` plays a shut's.
 * @param {Party} party
 */
function useSounds(party) {
  const heard = useRef(party);
  useEffect(() => {
    const before = heard.current;
    heard.current = party;
    if (party.phase === "finished") return void (before.phase === "playing" && play("shut"));
    if (party.size > before.size) play("pick");
    if (party.step === before.step && party.stage === before.stage) return;
    if (party.stage === "close") play("roll");
    if (party.stage === "shown") play(party.still_in ? "clack" : "ended");
    if (party.stage === "round_over") play("yours");
  }, [party]);
}
