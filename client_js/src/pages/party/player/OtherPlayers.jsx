/** @import { Party } from "../../../parts/party/use_party.js" */

import { useRef } from "preact/hooks";
import { Dice } from "../../../parts/box/Dice.jsx";
import { Split } from "../../../parts/party/Split.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { t } from "../../../ui/text/translate.js";
import "./OtherPlayers.css";

/**
 * What the others are doing, for someone who is not playing just now.
 * @param {{party: Party}} props
 */
export function OtherPlayers({ party }) {
  const { step, still_in, paused, stillChoosing } = party;
  // A split lasts a moment, so it stays until there are new dice to look at.
  const shown = useRef(party);
  if (party.roll || party.split.length) shown.current = party;
  const { roll, split } = shown.current;
  return (
    <section class="card other-players" aria-label={t("party.others")}>
      <Emoji of="⏳" />
      {roll && <Dice key={Math.floor(step / 2)} dice={roll} />}
      {split.length > 0 && !paused ? (
        <Split split={split} />
      ) : (
        <p>
          <b>{paused ? t("party.paused") : t("party.still_in", { count: still_in })}</b>
          <span class="soft">
            {stillChoosing > 0 && t("party.choosing", { count: stillChoosing })}
          </span>
        </p>
      )}
    </section>
  );
}
