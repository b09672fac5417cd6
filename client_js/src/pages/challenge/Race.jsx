/** @import { Race as Answer, Racer } from "../../client/protocol.js" */
/** @import { Reply } from "../../client/api.js" */
/** @import { BoxVisit } from "../../parts/party/OwnBox.jsx" */

import { useMemo, useRef } from "preact/hooks";
import { api } from "../../client/api.js";
import { sum } from "../../client/game/moves.js";
import { Die } from "../../parts/box/Die.jsx";
import { PartyName } from "../../parts/party/PartyName.jsx";
import { SPLIT_ROWS, Split } from "../../parts/party/Split.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { isTemporary, usePolled } from "../../ui/loading.jsx";
import { addition, number, numberList, t } from "../../ui/text/translate.js";
import { scoresSoFar } from "./Scores.jsx";
import "./Race.css";

/**
 * The `size` others who have finished, and the `best` of them first. The daily box names nobody.
 * @typedef {{size: number, best: {name: string, picture?: Racer["picture"]}[]}} Field
 * @typedef {Omit<Racer, "player">} Runner
 */

/** More are a crowd, of whom only the leader is named. */
const FEW = 4;
const MARKS = { in: "", late: "", out: "🛑", shut: "🎉" };

/** @param {BoxVisit["party"]} party Each roll is two steps: the roll, and then the close. */
const rollsAnswered = ({ step, stage }) => Math.floor((stage === "close" ? step - 1 : step) / 2);

/** @param {Runner} runner */
function boxText({ step, open, status }) {
  const closed = step?.tiles.length && t("race.closed", { tiles: addition(step.tiles) });
  const ending = status === "shut" ? t("screen.shut") : status === "out" && `${t("party.stuck")}.`;
  const left = open.length && t("box.open", { tiles: numberList(open) });
  return [closed, ending, left].filter(Boolean).join(" ");
}

/** @param {{dice: number[]}} props */
const SmallDice = ({ dice }) => (
  <span class="race-dice" role="img" aria-label={t("box.dice", { dice: numberList(dice) })}>
    {dice.map((face, index) => (
      <Die key={index} face={face} />
    ))}
  </span>
);

/**
 * Someone's box in small, with the tiles that the roll closed lit up.
 * @param {{runner: Runner, tiles: number[], dice?: number[]}} props `dice` are the player's own.
 */
function Lane({ runner, tiles, dice }) {
  const { step, open, status, scores } = runner;
  /** @param {number} tile */
  const stateOf = (tile) =>
    open.includes(tile) ? "open" : step?.tiles.includes(tile) ? "just_closed" : "closed";
  return (
    <li>
      <span class="race-who">
        <PartyName player={runner} />
        {step && step.dice.length !== dice?.length && <SmallDice dice={step.dice} />}
        {MARKS[status] && <Emoji of={MARKS[status]} />}
      </span>
      <span class="race-box" role="img" aria-label={boxText(runner)}>
        {tiles.map((tile) => (
          <i key={tile} data-state={stateOf(tile)}>
            {number(tile)}
          </i>
        ))}
      </span>
      <b role="img" aria-label={t("daily.total", { total: sum(scores) })}>
        {number(sum(scores))}
      </b>
    </li>
  );
}

/**
 * A lasting refusal, such as a ban, is an answer with no race, so that it isn't asked for in a loop.
 * @type {(code: string) => Promise<Reply<{race?: Answer}>>}
 */
async function loadRace(code) {
  const { answer: race, refusal } = await api("GET /api/parties/{code}/race", { code });
  return refusal && isTemporary(refusal) ? { refusal } : { answer: { race } };
}

/**
 * What those who went before did with the roll that the player last answered. Its height changes
 * only when someone else finishes, it lies below the buttons, and no roll waits for it.
 * @param {{field: Field, party: BoxVisit["party"], shown: BoxVisit}} props `shown` is on the screen.
 */
export function Race({ party, shown, ...props }) {
  const { code, tiles } = party;
  const rolls = rollsAnswered(party);
  const isRaced = useRef(false);
  // Until someone else has finished there is nothing to draw, so it asks only once a box.
  const version = useMemo(() => rolls, [party.round, isRaced.current ? rolls : rolls > 0]);
  const { race } = usePolled(version > 0 && code, () => loadRace(code), { version }) ?? {};
  const field = race?.step ? { size: race.size, best: race.racers } : props.field;
  isRaced.current = field.size > 0;
  if (!isRaced.current) return null;

  const isCrowd = field.size > FEW || field.best.length === 0;
  const named = field.best.slice(0, isCrowd ? 1 : FEW);
  // Once a new box is on the screen, only the totals of the last one still matter.
  const step = race?.round === shown.party.round ? race.step : null;
  /** @type {Omit<Runner, "name" | "picture" | "scores">} */
  const atStart = { step: null, open: tiles, status: "in" };
  const others = race
    ? race.racers.slice(0, named.length).map((racer) => ({ ...racer, ...(!step && atStart) }))
    : named.map(({ name, picture = null }) => ({ name, picture, scores: [], ...atStart }));
  const scores = scoresSoFar(shown.me, shown.party.round);
  const own = { ...shown.me, name: t("daily.you"), picture: null, step, scores };
  const lanes = named.length ? [own, ...others] : [];
  return (
    <section class="card race" aria-label={t("race.heading")}>
      <div class="race-head">
        <p>{t(step ? "race.last_roll" : "race.waiting")}</p>
        {step && <SmallDice dice={step.dice} />}
        {lanes.length > 0 && <small aria-hidden="true">{t("report.total")}</small>}
      </div>
      {lanes.length > 0 && (
        <ul class="race-lanes" style={{ "--rows": named.length + 1 }}>
          {lanes.map((runner, index) => (
            <Lane key={index} runner={runner} tiles={tiles} dice={step?.dice} />
          ))}
        </ul>
      )}
      {isCrowd && (
        <div class="race-split" style={{ "--rows": Math.min(field.size, SPLIT_ROWS) }}>
          {!race || !step ? (
            <p class="soft">{t("challenge_row.finished", { count: field.size })}</p>
          ) : race.split.length ? (
            <Split split={race.split} />
          ) : (
            <p class="soft">{t("race.alone")}</p>
          )}
        </div>
      )}
    </section>
  );
}
