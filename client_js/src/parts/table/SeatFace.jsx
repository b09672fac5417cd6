/** @import { Table } from "../../client/protocol.js" */
/** @import { Mood } from "../../ui/BotFace.jsx" */
import { useMemo } from "preact/hooks";
import { people } from "../../client/storage/people.js";
import { BotFace } from "../../ui/BotFace.jsx";
import { PlayerName } from "../../ui/PlayerName.jsx";
import { pictureNamed } from "../../ui/text/made_up_names.js";
import { PersonPicture } from "../person/PersonPicture.jsx";
import "./SeatFace.css";

/**
 * A bot's own face, the animal in a made-up name, or that of one of this device's people. A table
 * doesn't tell anyone else's animal, so they get a smile in their seat's colour and shape.
 * @param {{table: Table, seat: number, mood?: Mood}} props
 */
export function SeatFace({ table, seat, mood }) {
  const sitter = table.seats[seat];
  const named = useMemo(() => pictureNamed(sitter?.name ?? ""), [sitter?.name]);
  if (sitter?.bot) return <BotFace level={sitter.bot} mood={mood} />;
  const picture = named ?? people().find(({ player }) => player === sitter?.player)?.picture;
  if (picture) return <PersonPicture picture={picture} />;
  return (
    <svg class="seat-mark smile" data-seat={seat} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M8.5 9v1.5m7-1.5v1.5M8 14.5q4 4 8 0" />
    </svg>
  );
}

/**
 * A name with the face that the scoreboard shows for it.
 * @param {{table: Table, seat: number}} props
 */
export const SeatName = (props) => <PlayerName {...props} face={<SeatFace {...props} />} />;
