/** @import { Reaction } from "../../client/protocol.js" */
/** @import { Moment } from "./broadcast.js" */
import { runningFigure } from "../../client/game/rules.js";
import { takenSeats } from "../../client/game/seating.js";
import { reactionsMuted } from "../../client/storage/preferences.js";
import { botReaction } from "../../parts/table/bot_reactions.js";
import { EMOJI } from "../../parts/table/emotes.js";
import { SeatFace } from "../../parts/table/SeatFace.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { seatName } from "../../ui/text/names.js";
import { number, t } from "../../ui/text/translate.js";
import { isOver, moodOf } from "./commentary.js";
import "./Contenders.css";

/** A bot's face has moods of its own. */
const FACES = { happy: "😄", oops: "😖", wow: "😮" };

/**
 * The players as faces, with their scores, whose turn it is and who leads.
 * @param {{moment: Moment, reactions: Reaction[]}} props
 */
export function Contenders({ moment, reactions }) {
  const { table, story } = moment;
  const { seats, standings } = table;
  const taken = takenSeats(table);
  const scores = taken.map((seat) => number(standings[seat]?.[runningFigure(table)] ?? 0));
  const digits = Math.max(...scores.map((score) => score.length));
  const isMuted = reactionsMuted.get();
  const shown = isMuted ? [] : reactions;
  const remark = moment.ended && !isMuted ? botReaction(table, moment.events) : null;
  return (
    <ul class="contenders" data-count={taken.length} style={{ "--digits": digits }}>
      {taken.map((seat, index) => {
        const { bot } = seats[seat] ?? {};
        const name = seatName(seats[seat]);
        const says = remark?.seat === seat ? remark : null;
        const mood = says?.mood ?? moodOf(moment, seat);
        const { emote } = shown.find((reaction) => reaction.seat === seat) ?? {};
        const leads = story?.leaders.includes(seat);
        const isInView = isOver(moment) ? table.winners.includes(seat) : moment.seat === seat;
        return (
          <li key={seat} aria-current={isInView}>
            <span class="contender-face">
              {bot || mood === "calm" ? (
                <SeatFace table={table} seat={seat} mood={mood} />
              ) : (
                <Emoji of={FACES[mood]} />
              )}
              {leads && <Emoji of="👑" label={t("watch.leader")} />}
            </span>
            <bdi translate={false} style={{ "--letters": name.length }}>
              {name}
            </bdi>
            <b>{scores[index]}</b>
            {says && <q class="bot-says">{says.words}</q>}
            {emote && (
              <span key={emote} class="contender-says">
                <Emoji of={EMOJI[emote]} label={t(`react.${emote}`)} />
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
