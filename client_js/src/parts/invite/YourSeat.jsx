import { Link } from "../../ui/Link.jsx";
import { t } from "../../ui/text/translate.js";
import "./YourSeat.css";

/**
 * For someone whose seat at `path` belongs to another browser: the way to bring it here.
 * One who `isInvited` to sit is most likely new, and must not take it for the way in.
 * @param {{path: string, isInvited?: boolean}} props
 */
export function YourSeat({ path, isInvited }) {
  return (
    <Link to={`me?back=${path}`} class="your-seat">
      {t(isInvited ? "seat.elsewhere" : "seat.your_match")}
    </Link>
  );
}
