import { Link } from "../../ui/Link.jsx";
import { t } from "../../ui/text/translate.js";
import "./YourSeat.css";

/**
 * A link for moving a seat at `path` here from another browser. Someone who `isInvited` to sit is
 * most likely new, so their link must not read like the way to join.
 * @param {{path: string, isInvited?: boolean}} props
 */
export function YourSeat({ path, isInvited }) {
  return (
    <Link to={`me?back=${path}`} class="your-seat">
      {t(isInvited ? "seat.elsewhere" : "seat.your_match")}
    </Link>
  );
}
