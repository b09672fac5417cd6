/** @import { ScreenVisit } from "../WithOverview.jsx" */
import { useState } from "preact/hooks";
import { t } from "../../../ui/text/translate.js";
import { RosterRow } from "./RosterRow.jsx";
import "./Roster.css";

const SEARCH_FROM = 12;

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();

/**
 * Everyone, in the order in which they came, so that no row moves under a finger.
 * @param {ScreenVisit} visit
 */
export function Roster(visit) {
  const { players } = visit.party;
  const [sought, setSought] = useState("");
  const found = players.filter(({ name }) => plain(name).includes(plain(sought)));
  return (
    <section class="card roster" aria-label={t("parties.players")}>
      <h2>{t("parties.size", { count: players.length })}</h2>
      {(players.length >= SEARCH_FROM || sought) && (
        <label class="field">
          <span>{t("host.find")}</span>
          <input
            type="search"
            dir="auto"
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        </label>
      )}
      {found.length ? (
        <ul>
          {found.map((player) => (
            <RosterRow key={player.player} player={player} {...visit} />
          ))}
        </ul>
      ) : (
        <p class="soft">{t(players.length ? "host.find.none" : "show.empty")}</p>
      )}
    </section>
  );
}
