/** @import { LobbyRow, PartyRow } from "../../client/protocol.js" */
/** @import { Lobby } from "../lobby/use_lobby.js" */
import { withDefaults } from "../../client/game/rules.js";
import { roundText, rulesSummary } from "../../ui/text/house_rules.js";
import { tableTitle } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { LinkRow, LinkRows } from "./LinkRow.jsx";

/** @param {PartyRow} row */
export function partyStatus({ phase, rules, round, size }) {
  const stage = phase === "waiting" ? t("own.waiting") : roundText(withDefaults(rules), round);
  return `${stage} · ${t("parties.size", { count: size })}`;
}

/** @param {LobbyRow} row */
export function tableStatus({ phase, free_seats, rules, round }) {
  if (phase === "playing") return roundText(rules, round);
  return free_seats ? t("lobby.free", { count: free_seats }) : t("lobby.full");
}

/** @param {PartyRow} row */
const partyRow = (row) => (
  <LinkRow
    key={row.code}
    to={row.is_open ? `p/${row.code}` : `p/${row.code}/screen`}
    title={row.title}
    about={rulesSummary({ ...row, rules: withDefaults(row.rules) })}
    status={partyStatus(row)}
    action={t(row.is_open ? "lobby.join" : "lobby.watch")}
  />
);

/** @param {LobbyRow} row */
const tableRow = (row) => (
  <LinkRow
    key={row.code}
    to={`t/${row.code}`}
    title={tableTitle(row)}
    table={row}
    about={rulesSummary(row)}
    status={[
      tableStatus(row),
      row.watching > 0 && ` · ${t("players.watching", { count: row.watching })}`,
    ]}
    action={t(row.free_seats ? "lobby.join" : "lobby.watch")}
  />
);

/** @param {{lobby: Lobby, hidesEmpty?: boolean}} props */
export function ListedGames({ lobby: { tables, parties, lost }, hidesEmpty }) {
  /** @param {"waiting" | "playing"} phase */
  function tablesIn(phase) {
    const rows = tables?.filter((row) => row.phase === phase) ?? [];
    if (hidesEmpty && !rows.length) return null;
    const whyEmpty = !rows.length && t(tables ? `lobby.${phase}.none` : "connection.loading");
    return (
      <LinkRows heading={t(`lobby.${phase}`)} note={lost ? t("lobby.lost") : whyEmpty}>
        {rows.map(tableRow)}
      </LinkRows>
    );
  }

  return (
    <>
      <LinkRows heading={t("parties.listed")}>{parties.map(partyRow)}</LinkRows>
      <div class="columns">
        {tablesIn("waiting")}
        {tablesIn("playing")}
      </div>
    </>
  );
}
