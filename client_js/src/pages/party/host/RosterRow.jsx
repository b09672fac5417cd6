/** @import { ScreenVisit } from "../WithOverview.jsx" */
/** @import { Overview } from "../overview.js" */

import { useState } from "preact/hooks";
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { Button } from "../../../ui/Button.jsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { t } from "../../../ui/text/translate.js";
import { MaskedText } from "./MaskedText.jsx";

/** @param {ScreenVisit & {player: Overview["players"][number]}} props */
export function RosterRow({ party, you, notes, command, player }) {
  const [isOpen, setIsOpen] = useState(false);
  const target = { seat: player.seat, player: player.player };
  const canRemove = party.phase !== "finished" && ![you, party.host].includes(player.player);
  const canRename = !player.picture;
  const isMasked = notes.masked.some(({ seat }) => seat === player.seat);
  const row = (
    <>
      <PartyName player={player} />
      <small class="soft">
        {isMasked && <mark>{t("host.masked")}</mark>} {standing(party, player)}
      </small>
    </>
  );
  if (!canRemove && !canRename)
    return (
      <li>
        <div class="roster-row">{row}</div>
      </li>
    );
  return (
    <li>
      <button
        type="button"
        class="roster-row"
        data-meaning={player.player}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {row}
      </button>
      {isOpen && (
        <div class="button-row">
          <MaskedText notes={notes} command={command} seat={player.seat} />
          {canRename && (
            <Button
              label={t("host.rename")}
              onClick={() => command({ type: "rename", ...target })}
            />
          )}
          {canRemove && (
            <ConfirmButton
              action={t("players.remove_yes")}
              warning={t("host.remove.warning")}
              yes={t("players.remove", { name: player.name })}
              no={t("players.remove_no")}
              onYes={() => command({ type: "kick", ...target })}
            />
          )}
        </div>
      )}
    </li>
  );
}

/**
 * @param {Overview} party
 * @param {Overview["players"][number]} player
 */
function standing({ phase, hasPlaces }, { away, isChoosing, status, place }) {
  if (phase === "finished") return hasPlaces ? t("host.place", { place }) : "";
  if (phase === "waiting") return away ? t("players.expected") : "";
  if (away) return t("show.state.away");
  return isChoosing ? <mark>{t("host.choosing")}</mark> : t(`show.state.${status}`);
}
