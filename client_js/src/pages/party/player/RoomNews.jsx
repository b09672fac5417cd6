/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
import { useRef } from "preact/hooks";
import { Dice } from "../../../parts/box/Dice.jsx";
import { t } from "../../../ui/text/translate.js";
import { Split } from "./Split.jsx";
import "./RoomNews.css";

/**
 * What the others are doing, for someone who is not playing just now.
 * @param {{visit: PartyVisit}} props
 */
export function RoomNews({ visit: { view, choosing } }) {
  const { roll, split, step, still_in, paused } = view.party;
  // A split lasts a moment, so it stays until there are new dice to look at.
  const last = useRef({ roll, split });
  if (roll || split.length) last.current = { roll, split };
  const shown = last.current;
  const stillChoosing = choosing?.count ? t("party.choosing", { count: choosing.count }) : "";
  return (
    <section class="card room-news" aria-label={t("party.others")}>
      {shown.roll && <Dice key={Math.floor(step / 2)} dice={shown.roll} />}
      {shown.split.length > 0 && !paused ? (
        <Split split={shown.split} />
      ) : (
        <p>
          <b>{paused ? t("party.paused") : t("party.still_in", { count: still_in })}</b>
          <span class="soft">{stillChoosing}</span>
        </p>
      )}
    </section>
  );
}
