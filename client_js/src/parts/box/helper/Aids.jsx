/** @import { Coaching } from "../coach/use_odds.js" */
import { Button } from "../../../ui/Button.jsx";
import { t } from "../../../ui/text/translate.js";
import { Coach } from "../coach/Coach.jsx";
import { useShortcuts } from "../picking/use_shortcuts.js";
import { QuickSwitch } from "../quick/QuickSwitch.jsx";
import { HelperPicker } from "./HelperPicker.jsx";
import "./Aids.css";

/**
 * The help that a player can ask for.
 * @param {{hasCoach: boolean, coaching: Coaching}} props
 */
export function Aids({ hasCoach, coaching }) {
  const { isAsked, toggle } = coaching;
  useShortcuts({ h: toggle });
  return (
    <>
      {/* A phone has room for one row under the buttons. If there is a Hint, it gets that row. */}
      {!hasCoach && <QuickSwitch />}
      <div class="aids">
        {hasCoach && (
          <Button
            label={t("coach.ask")}
            look="quiet"
            aria-disabled={!toggle}
            aria-expanded={isAsked}
            onClick={toggle}
          />
        )}
        <HelperPicker />
      </div>
      {isAsked && <Coach coaching={coaching} />}
      {hasCoach && <QuickSwitch />}
    </>
  );
}
