import { Emoji } from "../../ui/Emoji.jsx";
import "./CardPicture.css";

/**
 * A card in a camera's frame. One that `isOld` is crossed out.
 * @param {{isOld?: boolean}} props
 */
export const CardPicture = ({ isOld }) => (
  <div class="card-picture">
    <svg viewBox="0 0 120 84" aria-hidden="true">
      <rect x="14" y="14" width="92" height="56" rx="6" />
      <path d="M62 26h11v11H62zM84 26h11v11H84zM62 47h11v11H62zM79 42h5v6h6v-5h5M81 54v4h6M95 52v6h-2M62 42h10" />
      {!isOld && <path class="frame" d="M4 22V4h18M98 4h18v18M116 62v18H98M22 80H4V62" />}
    </svg>
    <Emoji of="🐾" />
    <Emoji of={isOld ? "❌" : "📷"} />
  </div>
);
