/** @import { ComponentChildren } from "preact" */
/** @import { TableEvent } from "../../../client/protocol.js" */
/** @import { Move } from "../../../parts/box/picking/use_move.js" */
/** @import { Visit } from "../use_visit.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { startingTiles } from "../../../client/game/rules.js";
import { hasPersonPresent, isToMove, takenSeats } from "../../../client/game/seating.js";
import { helpStep, usePreference } from "../../../client/storage/preferences.js";
import { ChanceBar } from "../../../parts/box/coach/ChanceBar.jsx";
import { useCoach } from "../../../parts/box/coach/use_odds.js";
import { Controls } from "../../../parts/box/picking/Controls.jsx";
import { PickingBox } from "../../../parts/box/picking/PickingBox.jsx";
import { Prompt } from "../../../parts/box/picking/Prompt.jsx";
import { useMove } from "../../../parts/box/picking/use_move.js";
import { useShortcuts } from "../../../parts/box/picking/use_shortcuts.js";
import { useQuickMoves } from "../../../parts/box/quick/use_quick_moves.js";
import { useSpokenHelp } from "../../../parts/box/speech/use_spoken_help.js";
import { Button } from "../../../ui/Button.jsx";
import { Notice } from "../../../ui/cards.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { IconButton } from "../../../ui/Icon.jsx";
import { lazy } from "../../../ui/lazy.jsx";
import { narration } from "../../../ui/text/explanations.js";
import { isolated, seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { useWakeLock } from "../../../ui/use_wake_lock.js";
import { Reactions } from "../players/Reactions.jsx";
import { Scoreboard } from "../players/Scoreboard.jsx";
import { useResults } from "../results/use_results.js";
import { controlsFor, standInCaller } from "./controls.js";
import { TurnBanner } from "./TurnBanner.jsx";
import "./Match.css";

const Coach = lazy((parts) => parts.Coach);
const Ending = lazy((parts) => parts.Ending);
const MatchMenu = lazy((parts) => parts.MatchMenu);

/**
 * A warm-up has its own `aside`, and no invitation or list of players in its menu.
 * @param {{visit: Visit, aside?: ComponentChildren}} props
 */
export function Match({ visit, aside }) {
  // These load while the last turn is still on the screen, so the ending appears whole.
  const results = useResults(visit.table);
  return (
    <div class={visit.isOver ? "match over" : "match"}>
      {visit.isOver ? (
        <Ending visit={visit} results={results} />
      ) : (
        <Stage visit={visit} isWarmUp={aside !== undefined} />
      )}
      {aside}
    </div>
  );
}

/** @param {{visit: Visit, isWarmUp: boolean}} props */
function Stage({ visit, isWarmUp }) {
  const { view, own, isSeated } = visit;
  const { table } = view;
  const { rules } = table;
  const move = useTableMove(visit);
  const coaching = useCoach(table, move.turn);
  useShortcuts({ h: coaching.toggle });
  useWakeLock(table.phase === "playing" && Boolean(table.turn_seconds || table.turn?.hurried));
  const [isMenuOpen, setMenuOpen] = useMenu(visit, move);
  const [isAsking, setAsking] = useState(false);
  const caller = standInCaller(visit);
  useLayoutEffect(() => setAsking(false), [caller]);
  const isAlone = takenSeats(table).length === 1;
  const isYours = own.includes(view.seat);
  const isRackFull = view.open.length === startingTiles(rules).length;
  const speech = useSpokenHelp({
    rules,
    move,
    isUsual: visit.homeLobby.speaksHelp,
    chooser: own.length > 1 && !view.dice && isRackFull && seatName(table.seats[view.seat]),
    leftOpen: isYours && view.ended?.open,
  });
  /** @param {TableEvent} event */
  const isUnspoken = (event) =>
    !(speech.isOn && event.type === "rolled" && own.includes(event.seat));
  return (
    <div class="stage">
      {!isAlone && <Scoreboard visit={visit} />}
      <div class="headline">
        <TurnBanner visit={visit} />
        {isAlone && <Scoreboard visit={visit} />}
        <IconButton shape="menu" label={t("match.menu")} onClick={() => setMenuOpen(true)} />
      </div>
      <PickingBox
        rules={rules}
        position={view}
        move={move}
        isYours={isYours}
        helped={isYours && !view.passing && !coaching.isAsked}
        speech={isSeated && !coaching.isAsked ? speech : undefined}
        advised={coaching.answer?.moves[0]?.tiles}
      >
        {coaching.isAsked && <Coach coaching={coaching} />}
      </PickingBox>
      <Prompt
        rules={rules}
        move={move}
        odds={coaching.answer}
        news={newsOf(visit, move)}
        isSpoken={speech.isOn}
      />
      <Controls move={move} controls={controlsFor(visit, move, () => setAsking(true))}>
        {table.coach && isSeated && (
          <Button
            emoji="💡"
            look="large hint"
            aria-label={t("coach.ask")}
            title={t("coach.ask")}
            aria-disabled={!coaching.toggle}
            aria-expanded={coaching.isAsked}
            onClick={coaching.toggle}
          />
        )}
      </Controls>
      <div class="beneath stack">
        <Absences visit={visit} />
        {!isSeated && <ChanceBar rules={rules} position={view} />}
        <Reactions visit={visit} areOnFaces />
        {isSeated && <AidsInUse onPress={() => setMenuOpen(true)} />}
      </div>
      {/* A screen reader is told of every move, even those that the box skips to catch up. */}
      <div class="spoken narrator" aria-live="polite" aria-relevant="additions">
        {visit.recent.updates.map((update) => (
          <p key={update.id}>{narration(update.table, update.events.filter(isUnspoken))}</p>
        ))}
      </div>
      {isMenuOpen && (
        <MatchMenu visit={visit} isWarmUp={isWarmUp} onClose={() => setMenuOpen(false)} />
      )}
      {isAsking && caller && (
        <StandInQuestion visit={visit} caller={caller} onClose={() => setAsking(false)} />
      )}
    </div>
  );
}

/**
 * The menu closes when something behind it needs the player: a clock that begins to run for them,
 * or the way back to a seat that they have left.
 * @param {Visit} visit
 * @param {Move} move
 * @returns {[boolean, (isOpen: boolean) => void]}
 */
function useMenu({ table, own }, { turn }) {
  const [isOpen, setOpen] = useState(false);
  const isOnTheClock = Boolean(turn?.deadline);
  const away = own.filter((seat) => table.seats[seat]?.away).length;
  useLayoutEffect(() => void (isOnTheClock && setOpen(false)), [isOnTheClock]);
  useLayoutEffect(() => void (away > 0 && setOpen(false)), [away]);
  return [isOpen, setOpen];
}

/**
 * Names what changes how the box behaves, once a lobby or the player has turned it on.
 * @param {{onPress: () => void}} props
 */
function AidsInUse({ onPress }) {
  const [help] = usePreference(helpStep);
  const { isOn: isQuick } = useQuickMoves();
  if (help === "off" && !isQuick) return null;
  const label = t(isQuick ? "quick_moves.is_on" : "helper.is_on");
  return (
    <div class="aids">
      <Button label={label} look="quiet" aria-haspopup="dialog" onClick={onPress} />
    </div>
  );
}

/** @param {{visit: Visit, caller: string, onClose: () => void}} props */
function StandInQuestion({ visit: { table, view, send }, caller, onClose }) {
  const call = () => send({ type: "stand_in", seat: view.seat }, caller).then(onClose);
  return (
    <Dialog heading={t("players.stand_in")} asks onClose={onClose}>
      <p>{t("players.stand_in_warning", { name: isolated(seatName(table.seats[view.seat])) })}</p>
      <div class="button-row">
        <Button label={t("players.wait")} emoji="⏳" look="primary" onClick={onClose} />
        <Button label={t("confirm.yes")} onClick={call} />
      </div>
    </Dialog>
  );
}

/**
 * A person can move once the screen has caught up. The server keeps their picks over a reload.
 * @param {Visit} visit
 */
function useTableMove({ table, view, you, picked, send, tell }) {
  const inView = view.passing ? null : view.table.turn;
  return useMove({
    rules: table.rules,
    turn: inView?.step === table.turn?.step && isToMove(table, you) ? table.turn : null,
    send,
    inView,
    shown: picked,
    onPick: (tiles, step) => tell({ type: "pick", step, tiles }),
  });
}

/**
 * What the prompt says in place of what to do next. It may be empty.
 * @param {Visit} visit
 * @param {Move} move
 */
function newsOf({ table, view, yourSeat }, { turn, picked }) {
  if (table.phase === "playing") {
    if (!hasPersonPresent(table)) return t("prompt.resting");
    if (yourSeat?.away && !yourSeat.removed) return t("prompt.away");
  }
  const clockMoved = view.events.some((event) => "by" in event && event.by === "clock");
  if (clockMoved && !picked.length) return t("prompt.clock_moved");
  if (turn || view.passing || view.ended) return "";
  return t(view.dice ? "prompt.picking" : "prompt.rolling");
}

/**
 * Warns of a countdown, and gives each absent player on a shared device a button to come back.
 * @param {{visit: Visit}} props
 */
function Absences({ visit: { table, own, offers, send } }) {
  const { turn, seats } = table;
  if (!turn) return null;
  const sharers = own.length > 1 ? own.flatMap((index) => seats[index] ?? []) : [];
  const away = sharers.filter(({ player }) => offers.may(player, "sit"));
  const name = seatName(seats[turn.seat]);
  const warning = own.includes(turn.seat) ? t("hurry.yours") : t("hurry.theirs", { name });
  return (
    <>
      {turn.hurried && !seats[turn.seat]?.away && <Notice text={warning} class="absences" />}
      {away.length > 0 && (
        <div class="absences button-row">
          {away.map(({ player, name }) => (
            <Button key={player} look="primary" onClick={() => send({ type: "sit", name }, player)}>
              {t("players.back_as", { name })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
