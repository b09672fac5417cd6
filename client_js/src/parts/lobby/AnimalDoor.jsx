/** @import { Animal, Refusal } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
/** @import { Door } from "./class_door.js" */
import { useEffect, useState } from "preact/hooks";
import { onWaking } from "../../client/connection/waking.js";
import { randomHex, usePeople } from "../../client/storage/people.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { isTemporary, usePolled } from "../../ui/loading.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useLasting } from "../../ui/timers.js";
import { CardPicture } from "../person/CardPicture.jsx";
import { PersonPicture } from "../person/PersonPicture.jsx";
import { loadAnimals, tapIn } from "./class_door.js";
import "../person/WhoIsPlaying.css";
import "./AnimalDoor.css";

/**
 * A tablet at the door may not read the lobby, so it has no socket, and asks about this often. At an
 * open door the answer costs twice as much, and only greys an animal.
 */
const ASK_EVERY_MS = { shut: 4000, open: 8000, idle: 30_000 };
/** A school's tablets spend most of the day at a door, with nobody waiting for it to open. */
const IDLE_AFTER_MS = 3 * 60_000;
/** A door that comes by itself, long after any touch, is a lesson's end. Nobody waits at it. */
const UNASKED = { afterMs: 10_000, idleAfterMs: 20_000 };

/**
 * Calls `note` whenever someone touches or wakes this device.
 * @param {() => void} note
 */
function onUse(note) {
  const stop = onWaking(note);
  addEventListener("pointerdown", note);
  addEventListener("keydown", note);
  return () => {
    stop();
    removeEventListener("pointerdown", note);
    removeEventListener("keydown", note);
  };
}

let usedAt = Date.now();
onUse(() => {
  usedAt = Date.now();
});

/** Whether nobody has touched or woken this device for a while. */
function useIsIdle() {
  const [wait, setWait] = useState({
    ms: Date.now() - usedAt > UNASKED.afterMs ? UNASKED.idleAfterMs : IDLE_AFTER_MS,
  });
  useEffect(() => onUse(() => setWait({ ms: IDLE_AFTER_MS })), []);
  return useLasting(wait, wait.ms);
}

/** @param {Refusal} refusal */
function explain(refusal) {
  const { reason } = refusal;
  return reason === "taken" || reason === "door_shut" ? t(`pupil.${reason}`) : refusalText(refusal);
}

/**
 * A lasting refusal ends the asking, since a wrong code counts against the whole school's address.
 * @param {Door} door
 * @param {number} version
 */
function useAnimals(door, version) {
  const isIdle = useIsIdle();
  async function load() {
    const reply = await loadAnimals(door);
    return reply.refusal && isTemporary(reply.refusal) ? reply : { answer: reply };
  }
  return usePolled(JSON.stringify(door), load, {
    // A touch on an idle tablet asks at once.
    version: [version, isIdle],
    pause({ answer }) {
      if (!answer) return 0;
      const state = answer.is_open ? "open" : "shut";
      return ASK_EVERY_MS[isIdle ? "idle" : state] * (0.75 + Math.random() / 2);
    },
  });
}

/**
 * A class's animals while its door is open, and otherwise a card to scan. A tap and a yes add that
 * child to the people on this device. It is for `onEnter` to give them the tab or a seat.
 * @param {Door & {without?: string[], onEnter: (person: LocalPerson) => unknown}} props
 *   `without` are players who are not offered.
 */
export function AnimalDoor({ without = [], onEnter, ...door }) {
  const { everyone } = usePeople();
  const [picked, setPicked] = useState(/** @type {Animal | null} */ (null));
  const [tries, setTries] = useState(0);
  // If an answer is lost, only the secret that tapped can have that animal.
  const [secrets] = useState(() => /** @type {Map<string, string>} */ (new Map()));
  const reply = useAnimals(door, tries);

  /** @param {Animal} animal */
  async function enter({ player }) {
    const secret = secrets.get(player) ?? randomHex();
    secrets.set(player, secret);
    const { answer, refusal } = await tapIn(door, { player, secret });
    if (answer) await onEnter(answer);
    if (isTemporary(refusal)) return refusal;
    secrets.delete(player);
    setPicked(null);
    setTries(tries + 1);
    return refusal;
  }
  const { run, busy, problem, dismiss } = useAction(enter, { explain });

  /** @param {Animal} animal */
  function button(animal) {
    const { player, name, picture, is_taken } = animal;
    const isOurs = secrets.has(player) || everyone.some((one) => one.player === player);
    const isTaken = is_taken && !isOurs;
    function pick() {
      dismiss();
      setPicked(animal);
    }
    return (
      <Button key={player} aria-disabled={isTaken} onClick={isTaken ? undefined : pick}>
        <PersonPicture picture={picture} />
        <bdi translate={false}>{name}</bdi>
      </Button>
    );
  }

  function content() {
    if (!reply) return <p role="status">{t("connection.loading")}</p>;
    if (picked) {
      return (
        <>
          <FocusedHeading key="confirm" text={t("pupil.is_it_you")} />
          <p class="big-animal">
            <PersonPicture picture={picked.picture} />
            <bdi translate={false}>{picked.name}</bdi>
          </p>
          <div class="door-answers">
            <Button emoji="❌" look="large" onClick={() => setPicked(null)}>
              {t("pupil.no")}
            </Button>
            <Button emoji="✅" look="primary large" busy={busy} onClick={() => run(picked)}>
              {t("pupil.yes")}
            </Button>
          </div>
        </>
      );
    }
    if (!reply.answer?.is_open) {
      return (
        <>
          <FocusedHeading key="shut" text={t("pupil.scan")} />
          <CardPicture />
          <p class="soft">{t(reply.answer ? "pupil.scan.or_wait" : "pupil.scan.no_link")}</p>
        </>
      );
    }
    // A child looks for their colour first.
    const offered = reply.answer.animals
      .filter(({ player }) => !without.includes(player))
      .sort((a, b) => a.picture.colour.localeCompare(b.picture.colour));
    return (
      <>
        <FocusedHeading key="open" text={t("pupil.tap")} />
        <div class="who-people door-animals">{offered.map(button)}</div>
      </>
    );
  }

  return (
    <div class="animal-door stack">
      {reply?.answer && (
        <p class="soft">
          <bdi>{reply.answer.title}</bdi>
        </p>
      )}
      <Problem text={problem} />
      {content()}
    </div>
  );
}
