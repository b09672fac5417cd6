/** @import { VNode } from "preact" */
/** @import { PartyVisit } from "../../parts/party/use_party.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { keepPerson } from "../../client/keeping.js";
import { currentPerson } from "../../client/storage/people.js";
import { ConnectingPage, MissingPage } from "../../parts/frame/no_game.jsx";
import { useParty } from "../../parts/party/use_party.js";
import { go, PODIUM } from "../../ui/navigation.js";
import { ConnectionToast } from "../../ui/Toast.jsx";
import { useWakeLock } from "../../ui/use_wake_lock.js";

const THROTTLE_MS = 60;

/**
 * Draws its child at once, but at most once in `THROTTLE_MS`. Drawing 200 players for each of 200
 * arrivals would leave a slow computer too far behind its socket.
 * @param {{children: VNode}} props
 */
export function Throttled({ children }) {
  const [, wake] = useState({});
  const state = useRef({ drawn: children, wanted: children, timer: 0 }).current;
  state.wanted = children;
  useEffect(() => () => clearTimeout(state.timer), []);
  if (!state.timer) {
    state.drawn = children;
    state.timer = setTimeout(() => {
      state.timer = 0;
      if (state.wanted !== state.drawn) wake({});
    }, THROTTLE_MS);
  }
  // Preact passes over an element that it has drawn before.
  return state.drawn;
}

/** @param {string} code A party whose host wasn't kept when they came, so it isn't in their places. */
async function keepHost(code) {
  const { answer } = await keepPerson(currentPerson());
  if (answer) await api("PUT /api/me/places/{code}", { code });
}

/**
 * What the big screen and the host's page share. It connects as a screen, which is told about every
 * player, and moves on to the same `page` of the next party.
 * @param {{code: string, page: "screen" | "host", draw: (visit: PartyVisit) => VNode}} props
 */
export function WholeParty({ code, page, draw }) {
  const { status, refusal, visit } = useParty(code, { screen: true });
  const next = visit?.party.next;
  useWakeLock(Boolean(visit) && visit?.party.phase !== "finished");
  useEffect(() => void (visit?.hosting && keepHost(code)), [visit?.hosting]);
  const follows = useRef(location.search !== PODIUM);
  useEffect(() => {
    if (next === null) follows.current = true;
    if (next && follows.current) go(`p/${next}/${page}`, { replace: true });
  }, [next]);

  if (status === "missing") return <MissingPage />;
  if (!visit) return <ConnectingPage status={status} refusal={refusal} />;
  return (
    <>
      <Throttled>{draw(visit)}</Throttled>
      <ConnectionToast {...visit.toast} />
    </>
  );
}
