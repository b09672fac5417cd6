import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
import "./YourSeat.css";

/**
 * For someone whose seat at `path` belongs to another browser: the way to bring it here.
 * @param {{path: string, isParty?: boolean}} props
 */
export function YourSeat({ path, isParty }) {
  return (
    <Link to={`me?back=${path}`} class="your-seat">
      {t(isParty ? "seat.your_party" : "seat.your_match")}
    </Link>
  );
}
