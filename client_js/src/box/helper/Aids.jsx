/** @import { Coaching } from "../coach/use_coach.js" */
import { t } from "../../text/translate.js";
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
          <button
            type="button"
            class="button quiet"
            aria-disabled={!toggle}
            aria-expanded={isAsked}
            onClick={toggle}
          >
            {t("coach.ask")}
          </button>
        )}
        <HelperPicker />
      </div>
      {isAsked && <Coach coaching={coaching} />}
      {hasCoach && <QuickSwitch />}
    </>
  );
}
