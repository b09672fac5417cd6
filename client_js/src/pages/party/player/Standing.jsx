/** @import { PartyPlayer } from "../../../client/protocol.js" */
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { t } from "../../../ui/text/translate.js";
import { medalFor } from "./Leaders.jsx";
import "./Standing.css";

/**
 * Whose box this is, and their place. Until a round has ended, everyone is level.
 * @param {{me: PartyPlayer, size: number}} props
 */
export function Standing({ me, size }) {
  const isRanked = me.scores.length > 0;
  return (
    <p class="own-standing">
      <PartyName player={me} />
      <b>
        <span aria-hidden="true">{isRanked ? medalFor(me.place) : "👥"} </span>
        {isRanked
          ? t("party.place_of", { place: me.place, size })
          : t("party.size", { count: size })}
      </b>
    </p>
  );
}
