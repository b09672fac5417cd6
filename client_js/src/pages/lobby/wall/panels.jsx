// The lists beside the wall's matches.
/** @import { ComponentChildren } from "preact" */
/** @import { LeagueRow, LobbyRow, PartyRow } from "../../../client/protocol.js" */
/** @import { WallResult } from "./wall_results.js" */
import { partyStatus, tableStatus } from "../../../parts/lists/ListedGames.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { Link } from "../../../ui/Link.jsx";
import { shownName, tableTitle } from "../../../ui/text/names.js";
import { number, richList, t } from "../../../ui/text/translate.js";
import { resultTitle } from "../league/result_title.js";
import "./panels.css";

const MOST_IN_LEAGUE = 20;
/** More winners' names than this would be cut off, so they are counted instead. */
const MOST_NAMED = 2;

/**
 * A list that shows as many whole rows as it has room for.
 * @param {{heading: string, kind: string, children: ComponentChildren[]}} props
 */
const Panel = ({ heading, kind, children }) =>
  children.length > 0 && (
    <section class={`card wall-panel wall-${kind}`} aria-label={heading}>
      <h2>{heading}</h2>
      <ol>{children}</ol>
    </section>
  );

/** @type {(code: string, main: ComponentChildren, note: ComponentChildren) => ComponentChildren} */
const gameRow = (code, main, note) => (
  <li key={code}>
    <b>{main}</b>
    <small class="soft">
      <bdi>{note}</bdi>
    </small>
  </li>
);

/**
 * The games that have no box on the wall: parties, and tables that wait for players.
 * @param {{parties: PartyRow[], tables: LobbyRow[]}} props
 */
export function WallGames({ parties, tables }) {
  const rows = [
    ...parties.map((row) =>
      gameRow(
        row.code,
        <>
          <Emoji of="🎉" /> <bdi>{row.title}</bdi>
        </>,
        partyStatus(row),
      ),
    ),
    ...tables.map((row) => gameRow(row.code, <bdi>{tableTitle(row)}</bdi>, tableStatus(row))),
  ];
  return (
    <Panel heading={t(tables.length ? "wall.games" : "parties.listed")} kind="games">
      {rows}
    </Panel>
  );
}

/** @param {{players: LeagueRow[]}} props */
export const WallLeague = ({ players }) => (
  <Panel heading={t("wall.standings")} kind="league">
    {players.slice(0, MOST_IN_LEAGUE).map(({ player, name, points, picture, place }) => (
      <li key={player} class={place === 1 ? "leading" : undefined}>
        <span class="soft">{number(place)}</span>
        <bdi translate={false}>
          {picture && <Emoji of={picture.emoji} />}
          {shownName(name)}
        </bdi>
        <b>{number(points)}</b>
      </li>
    ))}
  </Panel>
);

/** @param {WallResult} result */
function Winners({ winners, unnamed }) {
  const count = winners.length + unnamed;
  if (count === 0) return t("wall.no_winner");
  const names = winners.map((name, index) => (
    <bdi key={index} translate={false}>
      {shownName(name)}
    </bdi>
  ));
  return (
    <>
      <Emoji of="🏆" label={t("wall.won")} />{" "}
      {count > MOST_NAMED ? t("wall.shared", { count }) : richList(names)}
    </>
  );
}

/** @param {WallResult} result */
function Title({ code, kind, title, pastSeason: season, kept_until = 0 }) {
  const label = season ? `${t("lobby.season", { season })} · ` : "";
  const text = label + resultTitle({ kind, title });
  return kind === "challenge" && kept_until > Date.now() ? (
    <Link to={`c/${code}`}>{text}</Link>
  ) : (
    text
  );
}

/** @param {{results: WallResult[]}} props */
export const WallResults = ({ results }) => (
  <Panel heading={t("wall.results")} kind="results">
    {results.map((each) => gameRow(each.code, <Winners {...each} />, <Title {...each} />))}
  </Panel>
);
