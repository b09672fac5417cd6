import { Die } from "../../parts/box/Die.jsx";
import "./DevicesPicture.css";

/** A picture of a die that goes from a phone to a tablet. */
export function DevicesPicture() {
  return (
    <div class="devices-picture" aria-hidden="true">
      <span>
        <Die face={5} />
      </span>
      <svg viewBox="0 0 60 30" aria-hidden="true">
        <path d="M4 24Q30-4 55 22" stroke-dasharray="1 6" />
        <path d="m47 22 9 1-1-9" />
      </svg>
      <span>
        <Die face={5} />
      </span>
    </div>
  );
}
