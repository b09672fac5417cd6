/** @import { LobbySettings } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */
import { t } from "../../../ui/text/translate.js";
import "./Latches.css";

/**
 * The switches that an owner needs while people play. Each takes effect at once, with no Save.
 * @param {{settings: LobbySettings, act: Act}} props
 */
export function Latches({ settings, act }) {
  const madeUp = settings.names === "made_up";
  const language = document.documentElement.lang;
  const latches = /** @type {const} */ ([
    ["lock", "🔒", settings.locked, { locked: !settings.locked }],
    ["names", "🦊", madeUp, madeUp ? { names: "typed" } : { names: "made_up", language }],
    ["public", "📣", settings.public, { public: !settings.public }],
  ]);
  return (
    <div class="club-latches">
      {latches.map(([name, emoji, isOn, change]) => (
        <button
          key={name}
          type="button"
          role="switch"
          aria-checked={isOn}
          onClick={() => act("PUT", "", change)}
        >
          <span aria-hidden="true">{emoji}</span>
          <b>{t(`club.latch.${name}`)}</b>
          <small>{t(`club.latch.${name}.about`)}</small>
        </button>
      ))}
    </div>
  );
}
