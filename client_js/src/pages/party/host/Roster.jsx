/** @import { Party, PartyVisit } from "../../../parts/party/use_party.js" */
import { useState } from "preact/hooks";
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { sittersIn } from "../../../parts/party/sitters.js";
import { ConfirmButton } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { TextField } from "../../../ui/forms.jsx";
import { plainName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { MaskedText } from "./MaskedText.jsx";
import "./Roster.css";

const SEARCH_FROM = 12;

/**
 * Each of a pair has a row, so that either can be renamed or removed.
 * @param {Party["players"][number]} seat
 */
function rowsOf(seat) {
  const sitters = sittersIn(seat);
  return sitters.map((sitter, at) => ({ ...seat, ...sitter, partner: sitters[1 - at] }));
}

/**
 * Everyone, in the order in which they came, so that no row moves under a finger.
 * @param {{visit: PartyVisit}} props
 */
export function Roster({ visit }) {
  const players = visit.party.players.flatMap(rowsOf);
  const [sought, seek] = useState("");
  const found = players.filter(({ name }) => plainName(name).includes(plainName(sought)));
  return (
    <section class="card roster" aria-label={t("parties.players")}>
      <h2>{t("parties.size", { count: players.length })}</h2>
      {(players.length >= SEARCH_FROM || sought) && (
        <TextField label={t("host.find")} type="search" dir="auto" value={sought} onChange={seek} />
      )}
      {found.length ? (
        <ul>
          {found.map((player) => (
            <li key={player.player}>
              <Row visit={visit} player={player} />
            </li>
          ))}
        </ul>
      ) : (
        <p class="soft">{t(players.length ? "host.find.none" : "screen.empty")}</p>
      )}
    </section>
  );
}

/** @param {{visit: PartyVisit, player: ReturnType<typeof rowsOf>[number]}} props */
function Row({ visit, player }) {
  const { party, you, notes, command } = visit;
  const [isOpen, setIsOpen] = useState(false);
  const target = { seat: player.seat, player: player.player };
  const canRemove = party.phase !== "finished" && ![you, party.host].includes(player.player);
  const canRename = !player.picture;
  const isMasked = notes.masked.some((it) => it.seat === player.seat && it.shown === player.name);

  function state() {
    const { away, isChoosing, status, place } = player;
    if (party.phase === "finished") return party.winners?.length ? t("host.place", { place }) : "";
    if (party.phase === "waiting") return away ? t("players.expected") : "";
    if (away) return t("screen.state.away");
    return isChoosing ? <mark>{t("host.choosing")}</mark> : t(`screen.state.${status}`);
  }

  const summary = (
    <>
      <span class="roster-name">
        <PartyName player={{ name: player.name, picture: player.picture }} />
        {player.partner && (
          <small class="soft">{t("pair.with", { name: player.partner.name })}</small>
        )}
      </span>
      <small class="soft">
        {isMasked && <mark>{t("host.masked")}</mark>} {state()}
      </small>
    </>
  );
  if (!canRemove && !canRename) return <div class="roster-row">{summary}</div>;
  return (
    <>
      <button
        type="button"
        class="roster-row"
        data-meaning={player.player}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {summary}
      </button>
      {isOpen && (
        <div class="button-row">
          <MaskedText visit={visit} seat={player.seat} name={player.name} />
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
    </>
  );
}
