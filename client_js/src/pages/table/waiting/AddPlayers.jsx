/** @import { Level } from "../../../client/protocol.js" */
/** @import { LocalPerson } from "../../../client/storage/people.js" */
/** @import { Visit } from "../use_visit.js" */
import { useState } from "preact/hooks";
import { LEVELS } from "../../../client/protocol.js";
import { isLooker, newPerson, people } from "../../../client/storage/people.js";
import { WhoIsPlaying } from "../../../parts/person/WhoIsPlaying.jsx";
import { useAction } from "../../../ui/actions.jsx";
import { BotFace } from "../../../ui/BotFace.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Problem } from "../../../ui/forms.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { t } from "../../../ui/text/translate.js";
import { takeSeat } from "../use_seats.js";
import "./AddPlayers.css";

/**
 * Ways to fill a free seat without waiting for anyone: a bot, or someone beside you.
 * @param {{visit: Visit, seat: number, withoutBots?: boolean}} props
 */
export function AddPlayers({ visit, seat, withoutBots }) {
  const { table, secrets, offers, seatFor, send } = visit;
  const keptOut = [...secrets].flatMap(([player, secret]) =>
    secret && offers.get(player)?.kept_out ? secret : [],
  );
  const taken = [...keptOut, ...people().flatMap(({ secret }) => (seatFor(secret) ? secret : []))];
  const others = people().filter(({ secret }) => !taken.includes(secret));
  const canShare = visit.isSeated && (keptOut.length === 0 || !others.every(isLooker));
  const adder = !withoutBots && offers.whoMay("add_bot");
  if (seat < 0) return null;
  return (
    <>
      {adder && (
        <Bots
          onChoose={(level) => send({ type: "add_bot", level, seat, start: table.quick }, adder)}
        />
      )}
      {canShare && <AddPerson visit={visit} others={others} taken={taken} />}
    </>
  );
}

/** @param {{onChoose: (level: Level) => unknown}} props */
export const Bots = ({ onChoose }) => (
  <div class="bot-levels">
    {LEVELS.map((level) => (
      <Button key={level} onClick={() => onChoose(level)}>
        <BotFace level={level} /> {t(`bot.${level}`)} <small>{t(`bot.level.${level}`)}</small>
      </Button>
    ))}
  </div>
);

/**
 * Seats one of the `others` whom this device remembers, or someone new.
 * @param {{visit: Visit, others: LocalPerson[], taken: string[]}} props
 */
function AddPerson({ visit, others, taken }) {
  const [isAsking, setAsking] = useState(false);
  const [nameless, setNameless] = useState(/** @type {LocalPerson | null} */ (null));
  const { run: add, busy, problem } = useAction(seatOrAskName);

  /** @param {LocalPerson} person */
  async function seatOrAskName(person) {
    if (person.name || visit.homeLobby.givesNames) return takeSeat(visit, person);
    setNameless(person);
  }

  if (nameless) {
    /** @param {string} name */
    const addAs = async (name) => (await takeSeat(visit, nameless, name)) ?? setNameless(null);
    return (
      <NameForm
        label={t("add.name")}
        action={t("add.submit")}
        picture={nameless.picture}
        onName={addAs}
        focus
      />
    );
  }
  const press = () => (others.every(isLooker) ? add(others[0] ?? newPerson()) : setAsking(true));
  return (
    <>
      <Button label={t("add.local")} emoji="📱" busy={busy} onClick={press} />
      <Problem text={problem} />
      {isAsking && <WhoIsPlaying without={taken} onChoose={add} onClose={() => setAsking(false)} />}
    </>
  );
}
