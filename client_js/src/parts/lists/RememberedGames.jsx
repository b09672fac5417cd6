/** @import { Reply } from "../../client/api.js" */
/** @import { Row } from "./LinkRow.jsx" */
import { api } from "../../client/api.js";
import { spacedCode } from "../../client/codes.js";
import { belongsAt, isToMove } from "../../client/game/seating.js";
import { forgetParty, forgetTable, hostedParties, ownTables } from "../../client/storage/places.js";
import { usePolled } from "../../ui/loading.jsx";
import { tableTitle } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { LinkRow, LinkRows } from "./LinkRow.jsx";

// The list polls, since a socket would count as being at the game. A longer list polls less often.
const PAUSE_FOR_EACH_GAME_MS = 2000;

/**
 * The games that this browser has `stored`, as the server tells of them. One that it no longer
 * has, or that `isGone`, is forgotten. One that `mayChange` is asked about again and again.
 * @template {{code: string}} Game
 * @template Answer
 * @param {{heading: string, stored: () => Game[], forget: (code: string) => void, hides?: boolean,
 *   ask: (game: Game) => Promise<Reply<Answer>>, row: (game: Game & Partial<Answer>) => Row | null,
 *   isGone?: (game: Game & Answer) => boolean, mayChange?: (game: Game & Partial<Answer>) => boolean}} props
 */
export function RememberedGames({ heading, stored, forget, hides, ask, row, isGone, mayChange }) {
  /** @param {Game} game */
  async function lookUp(game) {
    const { answer, refusal } = await ask(game);
    const found = /** @type {Game & Answer} */ ({ ...game, ...answer });
    if (refusal ? refusal.code === "not_found" : isGone?.(found)) forget(game.code);
    return found;
  }

  /** @param {(Game & Answer)[]} [last] */
  async function load(last) {
    const settled = last?.filter((game) => !mayChange?.(game));
    const games = stored().map(
      (game) => settled?.find(({ code }) => code === game.code) ?? lookUp(game),
    );
    return { answer: await Promise.all(games) };
  }

  const codes = stored().map(({ code }) => code);
  const games = usePolled(codes.join(), load, {
    pause: (all) => all.filter((game) => mayChange?.(game)).length * PAUSE_FOR_EACH_GAME_MS,
  });

  const rows = (games ?? []).flatMap((game) => {
    const shown = codes.includes(game.code) && row(game);
    const hide = hides ? () => forget(game.code) : undefined;
    return shown ? <LinkRow key={game.code} {...shown} forget={hide} /> : [];
  });
  return <LinkRows heading={heading}>{rows}</LinkRows>;
}

/** The tables that this browser belongs at. */
export const OwnTables = () => (
  <RememberedGames
    heading={t("own.heading")}
    stored={ownTables}
    forget={forgetTable}
    hides
    ask={({ code }) => api("GET /api/tables/{code}", { code })}
    isGone={({ table, players }) => !belongsAt({ table, locals: players })}
    mayChange={({ table, players }) => {
      if (table?.phase !== "playing") return table?.phase !== "finished";
      return table.turn_seconds > 0 || !players.some((player) => isToMove(table, player));
    }}
    row={({ code, table, players }) => {
      const to = `t/${code}`;
      if (!table) return { to, title: spacedCode(code), status: t("own.unknown") };
      const isOwnTurn = players.some((player) => isToMove(table, player));
      const status = isOwnTurn ? <mark>{t("turn.yours")}</mark> : t(`own.${table.phase}`);
      return { to, title: tableTitle(table), table, status };
    }}
  />
);

/** Leads a host back to a party's controls, or to its report. */
export const HostedParties = () => (
  <RememberedGames
    heading={t("parties.own")}
    stored={() => hostedParties().map((code) => ({ code }))}
    forget={forgetParty}
    hides
    ask={({ code }) => api("GET /api/parties/{code}", { code })}
    row={({ code, party }) => {
      const to = `p/${code}/host`;
      if (!party) return { to, title: spacedCode(code), status: t("own.unknown") };
      const size = t("parties.size", { count: party.players.filter(Boolean).length });
      const about = `${spacedCode(code)} · ${size}`;
      const report = party.phase === "finished" && {
        to: `p/${code}/report`,
        action: t("parties.report"),
      };
      return { to, title: party.title, about, status: t(`own.${party.phase}`), ...report };
    }}
  />
);
