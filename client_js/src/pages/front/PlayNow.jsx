/** @import { LobbyRow, Me } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { MAIN_LOBBY } from "../../client/links.js";
import { LEVELS } from "../../client/protocol.js";
import { currentPerson } from "../../client/storage/people.js";
import { botLevel, usePreference } from "../../client/storage/preferences.js";
import { Die } from "../../parts/box/Die.jsx";
import { QuickPlay } from "../../parts/lobby/QuickPlay.jsx";
import { goToTable } from "../../parts/options/intent.js";
import { mustAskWho } from "../../parts/person/use_who.js";
import { Problem } from "../../ui/forms.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { PictureButton } from "../../ui/PictureButton.jsx";
import { isolated } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { useSolo } from "./use_solo.jsx";
import { whoWaits } from "./waiting.js";
import "./PlayNow.css";

const SoloOptions = lazy((parts) => parts.SoloOptions);

/** @param {LobbyRow} table Only quick play sits at once. A host's rules are shown first. */
function join({ code, quick }) {
  const isKnown = currentPerson().name && !mustAskWho();
  goToTable(code, quick && isKnown ? { quick: { lobby: MAIN_LOBBY, tries: 0 } } : {});
}

/** The computer's level, as dice with more and more pips. */
function LevelPicker() {
  const [level, setLevel] = usePreference(botLevel);
  return (
    <fieldset class="level-picker" aria-label={t("bot.level")}>
      {LEVELS.map((choice, index) => (
        <label key={choice}>
          <input
            type="radio"
            name="level"
            checked={choice === level}
            onChange={() => setLevel(choice)}
          />
          <Die face={index + 1} />
          {t(`bot.level.${choice}`)}
        </label>
      ))}
    </fieldset>
  );
}

/**
 * The biggest button joins someone who is waiting for an opponent, or else plays the computer.
 * @param {{tables: LobbyRow[] | null, me?: Me}} props
 */
export function PlayNow({ tables, me }) {
  const [showsOptions, setShowsOptions] = useState(false);
  const { play, busy, problem, question } = useSolo();
  const own = (me?.places ?? []).map(({ code }) => code);
  // Until a person's own tables are known, they might be offered a match with themselves.
  const waiting = me || !currentPerson().player ? whoWaits(tables ?? [], own) : undefined;
  return (
    <div class="play-now">
      {waiting && (
        <PictureButton
          big
          picture="friends"
          label={t("front.waiting", { name: isolated(waiting.name) })}
          onClick={() => join(waiting.table)}
        />
      )}
      <div class="versus">
        <PictureButton
          big={!waiting}
          picture="computer"
          label={t("front.computer")}
          busy={busy}
          onClick={() => play({ bot: botLevel.get(), start: true })}
        />
        <LevelPicker />
      </div>
      <PictureButton
        picture="alone"
        label={t("front.alone")}
        busy={busy}
        onClick={() => play({})}
      />
      <QuickPlay
        lobby={MAIN_LOBBY}
        button={(props) => <PictureButton picture="quick" {...props} />}
      />
      <Problem text={problem} />
      {question}
      <details open={showsOptions} onToggle={(event) => setShowsOptions(event.currentTarget.open)}>
        <summary class="soft">{t("front.solo")}</summary>
        {showsOptions && <SoloOptions />}
      </details>
    </div>
  );
}
