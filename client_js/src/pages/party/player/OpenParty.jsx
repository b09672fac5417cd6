/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { People } from "./use_people.js" */

import { useLayoutEffect, useState } from "preact/hooks";
import { helpStep } from "../../../client/storage/preferences.js";
import { Page } from "../../../parts/frame/Page.jsx";
import { BackToLobby } from "../../../parts/lobby/BackToLobby.jsx";
import { PartyCall } from "../../../parts/lobby/PartyCall.jsx";
import { useHomeLobby } from "../../../parts/lobby/use_home_lobby.js";
import { rulesOf } from "../../../parts/party/rules.js";
import { useSetbacks } from "../../../parts/party/use_setbacks.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import { useWakeLock } from "../../../ui/use_wake_lock.js";
import { Afterwards } from "./Afterwards.jsx";
import { Door } from "./Door.jsx";
import { Playing } from "./Playing.jsx";
import { useSeat } from "./use_seat.js";
import { Waiting } from "./Waiting.jsx";
import { WhoIsPlaying } from "./WhoIsPlaying.jsx";
import "./OpenParty.css";

/** @param {{visit: PartyVisit, people: People}} props */
export function OpenParty({ visit, people }) {
  const { outline, view } = visit;
  const { party, me } = view;
  const { person, note } = people;
  const { watched, toast } = useSetbacks(visit);
  const homeLobby = useHomeLobby(outline.lobby, outline.code, person.secret);
  const seating = useSeat(visit, people, homeLobby);
  const isOver = party.phase === "finished";
  // A phone that sleeps in the waiting room would miss the start.
  useWakeLock(Boolean(me) && !isOver);
  useLayoutEffect(() => void scrollTo(0, 0), [party.phase]);
  const help =
    person.help ?? ((outline.helper === "off" && homeLobby.settings?.helper) || outline.helper);
  useLayoutEffect(() => helpStep.override(help, (chosen) => note({ help: chosen })), [help]);

  const [rollsSeen] = useState(() => new Map());
  if (party.stage === "close" && me?.status === "in") rollsSeen.set(party.step - 1, me.dice);

  const isAsked = Boolean(visit.own?.turn?.moves.length || visit.own?.turn?.can_roll.length);
  const title = outline.title;
  return (
    <Page
      title={title}
      tab={isAsked ? t("app.your_turn", { title }) : title}
      rules={rulesOf(outline)}
    >
      {isOver ? (
        <Afterwards visit={visit} people={people} rollsSeen={rollsSeen} />
      ) : !me || (me.away && party.phase === "waiting") ? (
        <Door visit={visit} people={people} seating={seating} />
      ) : party.phase === "waiting" ? (
        <Waiting visit={visit} me={me} seating={seating} onNotYou={people.ask} />
      ) : (
        <Playing visit={watched} me={me} seating={seating} onNotYou={people.ask} />
      )}
      <p class="party-ways">
        {view.hosting && (
          <Link to={`p/${outline.code}/host`} class="button">
            {t("party.host_controls")}
          </Link>
        )}
        {me && !me.away && !isOver && (
          <Button label={t("players.leave")} look="quiet" onClick={seating.leave} />
        )}
        {seating.barred !== "lobby_locked" && <BackToLobby homeLobby={homeLobby} />}
      </p>
      <PartyCall
        homeLobby={homeLobby}
        here={outline.code}
        isBusy={Boolean(me) && party.phase === "playing"}
      />
      {people.isAsking && <WhoIsPlaying visit={visit} people={people} />}
      {toast}
    </Page>
  );
}
