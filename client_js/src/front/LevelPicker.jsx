import { Die } from "../box/Die.jsx";
import { LEVELS } from "../game/levels.js";
import { botLevel, usePreference } from "../storage/preferences.js";
import { t } from "../text/translate.js";
import "./LevelPicker.css";

/** The computer's level, as dice with more and more pips. */
export function LevelPicker() {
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
