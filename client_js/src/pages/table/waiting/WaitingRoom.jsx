/** @import { Table } from "../../../client/protocol.js" */
/** @import { Visit } from "../use_visit.js" */
import { useRef, useState } from "preact/hooks";
import { seatOf, takenSeats } from "../../../client/game/seating.js";
import { Invitation, InviteCode } from "../../../parts/invite/Invite.jsx";
import { YourSeat } from "../../../parts/invite/link.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Fold, Notice } from "../../../ui/cards.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { RemovedPlayers } from "../../../ui/RemovedPlayers.jsx";
import { rulesSummary } from "../../../ui/text/house_rules.js";
import { seatName, tableTitle } from "../../../ui/text/names.js";
import { rich, richList, t } from "../../../ui/text/translate.js";
import { ChangedOptions, HouseRules } from "../HouseRules.jsx";
import { Reactions } from "../players/Reactions.jsx";
import { Meeting } from "../quick/Meeting.jsx";
import { ChangeOptions, isChangingOptions, openChangeOptions } from "./ChangeOptions.jsx";
import { Seats } from "./Seats.jsx";
import { SitForm } from "./SitForm.jsx";
import { StartButtons } from "./StartButtons.jsx";
import { useRematchStart } from "./use_rematch_start.js";
import "./WaitingRoom.css";

/** @param {{visit: Visit, asked: string[]}} props `asked` is whom a rematch has held seats for. */
export function WaitingRoom({ visit, asked }) {
  const { table, holder, own, offers, homeLobby, isHosting, isUnlisted, send } = visit;
  const [isInviting, setInviting] = useState(false);
  const arrange = useRematchStart(visit, asked);
  const everChanged = useChangedOptions(table);
  const changed = isHosting ? [] : everChanged;
  if (isHosting && isChangingOptions()) return <ChangeOptions visit={visit} />;

  const held = visit.seatFor(visit.person.secret);
  const removed = Boolean(offers.get(holder)?.kept_out);
  const couldSit = !removed && (held ? held.away : table.seats.includes(null));
  const hasSat = Boolean(held) && !couldSit && !removed;
  const belongs = isHosting || visit.isSeated;
  const isAlone = isHosting && takenSeats(table).length === 1 && table.seats.includes(null);
  const isToInvite = isAlone && hasSat;
  // They came without a question, so this is their first chance to choose a name.
  const offersName = table.quick && !visit.person.name && !homeLobby.givesNames;
  const canLeave = own.length === 1 && !table.seats[own[0]]?.away && offers.whoMay("leave");
  // A host who has yet to sit does not think of themselves as a spectator.
  const watching = (visit.presence?.watching ?? 0) - Number(!visit.isSeated);
  const path = `t/${table.code}`;
  const invite = () => setInviting(true);
  const awaited = table.seats.filter((seat) => seat?.away && asked.includes(seat.player));

  function changeOptions() {
    arrange();
    openChangeOptions();
  }

  return (
    <div class="waiting-room stack" onInput={arrange}>
      <ChangedOptions table={table} changed={changed} />
      {isUnlisted && <Notice text={t("waiting.unlisted")} />}
      {isHosting && table.absent_host && <Notice text={t("waiting.acting_host")} />}
      <div class="board stack">
        {awaited.length > 0 && belongs && !couldSit ? (
          <Asked names={awaited.map(seatName)} />
        ) : isHosting ? (
          <InviteCode code={table.code} />
        ) : table.quick && visit.isSeated ? (
          <Meeting visit={visit} />
        ) : (
          <Welcome table={table} isSeated={visit.isSeated} isInvited={couldSit} />
        )}
        <Seats
          visit={visit}
          onInvite={belongs ? invite : undefined}
          isInviteShown={isToInvite}
          onOpen={arrange}
        />
        <div class="waiting-actions stack">
          {(couldSit || (hasSat && offersName)) && <SitForm visit={visit} />}
          {!removed && !couldSit && !belongs && <p>{t("waiting.full")}</p>}
          {isToInvite && (
            <Button label={t("invite.heading")} emoji="👥" look="primary large" onClick={invite} />
          )}
          {isHosting && (
            <StartButtons visit={visit} isMain={!couldSit && !isToInvite} couldSit={couldSit} />
          )}
        </div>
        <HouseRules
          table={table}
          heading={rulesSummary(table)}
          unlisted={isUnlisted}
          changed={changed}
        />
      </div>
      {belongs && watching > 0 && <p class="soft">{t("players.watching", { count: watching })}</p>}
      {belongs && <Reactions visit={visit} />}
      <div class="button-row">
        {isHosting && <Button label={t("waiting.change")} look="quiet" onClick={changeOptions} />}
        {canLeave && (
          <Button label={t("players.leave")} look="quiet" onClick={() => send({ type: "leave" })} />
        )}
      </div>
      {hasSat && !offersName && (
        <Fold heading={t(homeLobby.givesNames ? "who.not_you" : "sit.rename")}>
          <SitForm visit={visit} />
        </Fold>
      )}
      <RemovedPlayers
        players={offers.get(table.host)?.let_back ?? []}
        onLetBack={(player) => send({ type: "let_back", player }, table.host)}
      />
      {!belongs && !removed && <YourSeat path={path} isInvited />}
      {isInviting && (
        <Dialog heading={t("invite.heading")} asks onClose={() => setInviting(false)}>
          <Invitation path={path} code={table.code} title={tableTitle(table)} />
        </Dialog>
      )}
    </div>
  );
}

/**
 * Whom a rematch is still waiting for.
 * @param {{names: string[]}} props
 */
function Asked({ names }) {
  const list = richList(
    names.map((name, n) => (
      <bdi key={n} translate={false}>
        {name}
      </bdi>
    )),
  );
  return (
    <div class="welcome" aria-live="polite">
      <h2>{t("rematch.open")}</h2>
      <p>{rich("rematch.asked", { count: names.length, names: list })}</p>
    </div>
  );
}

/**
 * What a guest reads first: who asked them here, or what they are waiting for.
 * @param {{table: Table, isSeated: boolean, isInvited: boolean}} props
 */
function Welcome({ table, isSeated, isInvited }) {
  // A host has a name only once they have sat down.
  const host = table.seats[seatOf(table, table.absent_host ?? table.host)];
  const invitation = host
    ? rich("guest.invited_by", { name: <bdi translate={false}>{host.name}</bdi> })
    : t("guest.invited");
  return (
    <div class="welcome" aria-live="polite">
      <h2>{isSeated ? t("guest.seated") : isInvited ? invitation : t("guest.watching")}</h2>
      {(isSeated || !isInvited) && !table.quick && <p class="soft">{t("waiting.for_host")}</p>}
    </div>
  );
}

/**
 * The names of the rules and options that have changed while this page has been watching.
 * @param {Table} table
 */
function useChangedOptions({ rules, turn_seconds, coach, lobby }) {
  /** @type {Record<string, unknown>} */
  const now = { ...rules, turn_seconds, coach, lobby };
  const { current } = useRef({ first: now, changed: /** @type {Set<string>} */ (new Set()) });
  for (const name in now) {
    if (now[name] !== current.first[name]) current.changed.add(name);
  }
  return [...current.changed];
}
