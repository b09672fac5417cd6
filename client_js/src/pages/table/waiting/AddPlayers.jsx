/** @import { Visit } from "../use_visit.js" */
import { useState } from "preact/hooks";
import { takenSeats } from "../../../client/game/seating.js";
import { LEVELS } from "../../../client/protocol.js";
import { Button } from "../../../ui/Button.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { t } from "../../../ui/text/translate.js";
import { NamelessButton } from "./SitForm.jsx";
import "./AddPlayers.css";

/**
 * Ways to fill a free seat without waiting for anyone: someone beside you, or a bot.
 * @param {{visit: Visit}} props
 */
export function AddPlayers({ visit }) {
  const { table, locals, offers, homeLobby, send, addLocal } = visit;
  const [asking, setAsking] = useState(false);
  const seat = table.seats.indexOf(null);
  const canShare = visit.isSeated && !locals.some((player) => offers.get(player)?.kept_out);
  const botAdder = offers.whoMay("add_bot");
  if (seat < 0 || !(canShare || botAdder)) return null;

  /** @param {string} name */
  async function add(name) {
    const refusal = await addLocal(name);
    if (!refusal) setAsking(false);
    return refusal;
  }

  return (
    <section class="card add-players">
      <h2>{t(table.quick && takenSeats(table).length === 1 ? "bot.offer" : "add.heading")}</h2>
      {botAdder && (
        <div class="bot-levels">
          {LEVELS.map((level) => (
            <Button
              label={t(`bot.${level}`)}
              key={level}
              data-meaning={`${level} in ${seat}`}
              onClick={() => send({ type: "add_bot", level, seat, start: table.quick }, botAdder)}
            />
          ))}
        </div>
      )}
      {canShare &&
        (homeLobby.givesNames ? (
          <NamelessButton key={seat} label={t("add.local")} onName={add} />
        ) : asking ? (
          <NameForm label={t("add.name")} action={t("add.submit")} onName={add} focus />
        ) : (
          <Button label={t("add.local")} onClick={() => setAsking(true)} />
        ))}
    </section>
  );
}
