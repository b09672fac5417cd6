// The tables and parties at which the current person sits or hosts.
/** @import { Reply } from "../../client/api.js" */
/** @import { Party, Place, Table } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { spacedCode } from "../../client/codes.js";
import { belongsAt, isToMove } from "../../client/game/seating.js";
import { DEFAULT_TITLE } from "../../client/protocol.js";
import { useMe } from "../../parts/person/use_me.js";
import { usePolled } from "../../ui/loading.jsx";
import { tableTitle } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";

// The list polls, since a socket would count as being at the game. A longer list polls less often.
const PAUSE_FOR_EACH_GAME_MS = 2000;

/**
 * @typedef {{kind: Place["kind"], stage: "turn" | "open" | "over", to: string, title: string,
 *   status: string, table?: Table, forget?: () => void}} OwnGame
 * @typedef {Place & {table?: Table, party?: Party}} Found With neither, the server didn't answer.
 */

/** @type {(place: Place) => Promise<Reply<{table?: Table, party?: Party}>>} */
const ask = ({ kind, code }) =>
  kind === "table"
    ? api("GET /api/tables/{code}", { code })
    : api("GET /api/parties/{code}", { code });

/** @type {(party: Party, player: string) => boolean} */
const playsAt = ({ phase, players }, player) =>
  phase !== "finished" && players.some((one) => one?.player === player);

/** @param {Found} found A host keeps a party that is over, for its report. */
function isGone({ table, party, player, is_host }) {
  if (table) return table.phase === "finished" || !belongsAt({ table, locals: [player] });
  return Boolean(party && !is_host && !playsAt(party, player));
}

/**
 * A host who also plays at their party has two ways back to it.
 * @param {Found} found
 * @returns {OwnGame[]}
 */
function waysBack({ kind, code, player, is_host, table, party }) {
  if (table) {
    const stage = isToMove(table, player) ? "turn" : "open";
    const status = t(stage === "turn" ? "turn.yours" : `own.${table.phase}`);
    return [{ kind, stage, to: `t/${code}`, title: tableTitle(table), table, status }];
  }
  if (!party) {
    const to = kind === "table" ? `t/${code}` : `p/${code}${is_host ? "/host" : ""}`;
    return [{ kind, stage: "open", to, title: spacedCode(code), status: t("own.unknown") }];
  }
  const { phase } = party;
  const title = party.title === DEFAULT_TITLE ? t("own.party") : party.title;
  if (phase === "finished") {
    return [{ kind, stage: "over", to: `p/${code}/report`, title, status: t("own.party_over") }];
  }
  const status = t(`own.${phase}`);
  /** @type {OwnGame} */
  const asPlayer = { kind, stage: "open", to: `p/${code}`, title, status };
  const asHost = { ...asPlayer, to: `p/${code}/host`, status: `${t("lobby.yours")} · ${status}` };
  return [...(playsAt(party, player) ? [asPlayer] : []), ...(is_host ? [asHost] : [])];
}

/**
 * These places, as the server tells of each. One that is gone is left out and forgotten.
 * @param {Place[]} places
 * @param {(code: string) => void} forget
 */
function useFound(places, forget) {
  /** @param {Place} place */
  async function lookUp(place) {
    const { answer, refusal } = await ask(place);
    const found = { ...place, ...answer };
    if (refusal ? refusal.code !== "not_found" : !isGone(found)) return [found];
    forget(place.code);
    return [];
  }

  const load = async () => ({ answer: (await Promise.all(places.map(lookUp))).flat() });
  const found = usePolled(places.length > 0 && JSON.stringify(places), load, {
    pause: (all) => all.filter(({ kind }) => kind === "table").length * PAUSE_FOR_EACH_GAME_MS,
  });
  // The last answer stays until the next has come, and may be another person's.
  return (found ?? []).filter((one) =>
    places.some(({ code, player }) => code === one.code && player === one.player),
  );
}

/** The current person, and the ways back to their games. */
export function useOwnGames() {
  const [version, setVersion] = useState(0);
  const me = useMe({ version });

  /** @param {string} code */
  async function forget(code) {
    await api("DELETE /api/me/places/{code}", { code });
    setVersion((last) => last + 1);
  }

  /** @param {Place["kind"]} kind */
  const placesOf = (kind) => me?.places.filter((place) => place.kind === kind) ?? [];
  // Apart, so that parties are not asked about again and again with the tables.
  const found = [...useFound(placesOf("table"), forget), ...useFound(placesOf("party"), forget)];
  const games = found.flatMap((one) =>
    waysBack(one).map((game) => ({ ...game, forget: () => forget(one.code) })),
  );
  return { me, games };
}
