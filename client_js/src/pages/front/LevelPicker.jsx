import { LEVELS } from "../../client/game/levels.js";
import { botLevel, usePreference } from "../../client/storage/preferences.js";
import { Die } from "../../parts/box/Die.jsx";
import { t } from "../../ui/text/translate.js";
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
