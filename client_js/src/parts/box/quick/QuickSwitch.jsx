import { useId } from "preact/hooks";
import { hasPlayedTurn, usePreference } from "../../../client/storage/preferences.js";
import { t } from "../../../ui/text/translate.js";
import { useQuickMoves } from "./use_quick_moves.js";
import "./QuickSwitch.css";

/** Offers quick moves to someone who has played a turn, and so knows which taps they save. */
export function QuickSwitch() {
  const [hasPlayed] = usePreference(hasPlayedTurn);
  const { isOn, isChosen, isBarred, choose } = useQuickMoves();
  const id = useId();
  if (!hasPlayed && !isChosen) return null;
  return (
    <label class="quick-switch">
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        aria-checked={isOn}
        disabled={isBarred}
        aria-labelledby={`${id}-name`}
        aria-describedby={`${id}-about`}
        onChange={() => choose(!isOn)}
      />
      <b id={`${id}-name`}>{t("quick_moves.name")}</b>
      <small id={`${id}-about`} class="soft">
        {t(isBarred ? "quick_moves.barred" : "quick_moves.about")}
      </small>
    </label>
  );
}
