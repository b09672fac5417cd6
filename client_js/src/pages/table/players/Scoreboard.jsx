/** @import { BotReaction } from "../../../parts/table/bot_reactions.js" */
/** @import { View } from "../../../parts/table/views.js" */
/** @import { Visit } from "../use_visit.js" */
import { useEffect, useState } from "preact/hooks";
import { runningFigure } from "../../../client/game/rules.js";
import { seatStatus, takenSeats } from "../../../client/game/seating.js";
import { reactionsMuted, usePreference } from "../../../client/storage/preferences.js";
import { botReaction } from "../../../parts/table/bot_reactions.js";
import { EMOJI } from "../../../parts/table/emotes.js";
import { SeatFace } from "../../../parts/table/SeatFace.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { number, t } from "../../../ui/text/translate.js";
import "./Scoreboard.css";

const BOT_REACTION_MS = 2800;

/**
 * Everyone's face and score, with the player in turn lit. Reactions appear on the faces, where they
 * cover no tile and move nothing.
 * @param {{visit: Visit}} props
 */
export function Scoreboard({ visit }) {
  const { view, own, presence, recent } = visit;
  const { table } = view;
  const [muted] = usePreference(reactionsMuted);
  const reacting = useBotReaction(view);
  const bot = muted ? null : reacting;
  const seats = takenSeats(table);
  const figure = runningFigure(table);
  const watching = presence?.watching ?? 0;

  /** @param {number | null} seat Null for the spectators. */
  function emoteOf(seat) {
    const last = !muted && recent.reactions.filter((each) => each.seat === seat).at(-1);
    return (
      last && (
        <span key={last.id} class="emote">
          <Emoji of={EMOJI[last.emote]} />
        </span>
      )
    );
  }

  return (
    <ul
      class="scoreboard"
      aria-label={t("players.heading")}
      data-seats={seats.length}
      data-scoring={table.rules.scoring}
    >
      {seats.map((seat) => {
        const status = seatStatus(visit, seat);
        const says = bot?.seat === seat ? bot : undefined;
        return (
          <li
            key={seat}
            class="beside-face"
            aria-current={seats.length > 1 && view.seat === seat}
            data-status={status}
          >
            <span class="face">
              {emoteOf(seat) || <SeatFace table={table} seat={seat} mood={says?.mood} />}
              {(status === "away" || status === "offline") && <Emoji of="💤" />}
            </span>
            <PlayerName table={table} seat={seat} />
            <span class="spoken">
              {own.includes(seat) && t(own.length > 1 ? "players.here" : "players.you")}{" "}
              {status && t(`players.${status}`)} {t(`sheet.${figure}`)}{" "}
            </span>
            <b>{number(table.standings[seat]?.[figure] ?? 0)}</b>
            {says && <q class="bot-says">{says.words}</q>}
          </li>
        );
      })}
      {watching > 0 && (
        <li class="watchers">
          <span class="face">
            {emoteOf(null) || (
              <span class="emote">
                <Emoji of="👀" />
              </span>
            )}
          </span>
          <small aria-hidden="true">{number(watching)}</small>
          <span class="spoken">{t("players.watching", { count: watching })}</span>
        </li>
      )}
    </ul>
  );
}

/**
 * A reaction outlasts the view that caused it, since a bot's turn may pass in a moment.
 * @param {View} view
 */
function useBotReaction({ table, events, ended }) {
  const [reaction, setReaction] = useState(/** @type {BotReaction | null} */ (null));
  useEffect(() => {
    const latest = ended && botReaction(table, events);
    if (latest) setReaction(latest);
  }, [ended]);
  useEffect(() => {
    if (!reaction) return;
    const timer = setTimeout(setReaction, BOT_REACTION_MS, null);
    return () => clearTimeout(timer);
  }, [reaction]);
  return reaction;
}
