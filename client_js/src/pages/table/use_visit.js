/** @import { Refusal, Table } from "../../client/protocol.js" */
/** @import { HelpStep } from "../../client/storage/preferences.js" */
/** @import { useTable } from "../../parts/table/use_table.js" */
/** @import { View } from "../../parts/table/views.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { isHosting, localSeats } from "../../client/game/seating.js";
import { MAIN_LOBBY } from "../../client/links.js";
import { HELP_STEPS, helpStep } from "../../client/storage/preferences.js";
import { Stored } from "../../client/storage/stored.js";
import { useHomeLobby } from "../../parts/lobby/use_home_lobby.js";
import { useLobby } from "../../parts/lobby/use_lobby.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useApi } from "../../ui/use_api.js";
import { useLasting } from "../../ui/use_lasting.js";

/** A list takes up to a second to follow a change. */
const UNLISTED_AFTER_MS = 3000;

/**
 * @typedef {ReturnType<typeof useTable> & {table: Table, view: View}} OpenConnection
 * @typedef {ReturnType<typeof useVisit>} Visit
 */

/**
 * All that the parts of the page need to know about this device at this table.
 * @param {OpenConnection} connection
 */
export function useVisit(connection) {
  const { table } = connection;
  const own = localSeats(connection);
  const homeLobby = useHomeLobby(table.lobby, table.code);
  useLobbyHelp(homeLobby);
  const [refusal, showRefusal] = useState(/** @type {Refusal | null} */ (null));
  const missedClock = useMissedClock(connection, own);
  const problem = refusal ? refusalText(refusal, "name") : "";
  return {
    ...connection,
    /** The seats that are played on this device. */
    own,
    isSeated: own.length > 0,
    isHosting: isHosting(connection),
    isUnlisted: useUnlisted(connection),
    homeLobby,
    toast: missedClock ?? { problem, onDismiss: () => showRefusal(null) },
    showRefusal,
    /** @type {OpenConnection["ask"]} The same as `ask`, but it shows a refusal in a toast. */
    async send(command, as) {
      missedClock?.onDismiss();
      const answer = await connection.ask(command, as);
      showRefusal(answer);
      return answer;
    },
  };
}

/**
 * A toast, if the clock moved for someone on this device while it was offline. A snapshot doesn't
 * say who moved, so this reads the updates that were missed.
 * @param {OpenConnection} connection
 * @param {number[]} own
 */
function useMissedClock({ table: { code, turn_seconds }, gap }, own) {
  const [dismissed, dismiss] = useState(/** @type {typeof gap} */ (null));
  const matters = gap && gap !== dismissed && turn_seconds && own.length;
  const request = matters ? { code, query: { after: gap.after } } : null;
  const moved = useApi("GET /api/tables/{code}/history", request)
    .answer?.updates.flatMap(({ seq, events }) => (gap && seq <= gap.upTo ? events : []))
    .some((event) => "by" in event && event.by === "clock" && own.includes(event.seat));
  return moved ? { problem: t("turn.clock_moved"), onDismiss: () => dismiss(gap) } : null;
}

/**
 * For the host: whether the front page leaves this table out, although it asks to be there.
 * @param {OpenConnection} connection
 */
function useUnlisted(connection) {
  const { code, lobby, phase } = connection.table;
  const asks = isHosting(connection) && lobby === MAIN_LOBBY && phase !== "finished";
  const { tables, lost } = useLobby(asks ? MAIN_LOBBY : null);
  return useLasting(asks && !lost && tables?.every((row) => row.code !== code), UNLISTED_AFTER_MS);
}

/** @type {Stored<{instead: string, step: HelpStep}>} */
const chosenHelp = new Stored("lobby_help", (value) => HELP_STEPS.includes(value?.step));

/**
 * Starts the helper at the lobby's step. A player's own choice lasts until the lobby's owner sets
 * another step.
 * @param {ReturnType<typeof useHomeLobby>} homeLobby
 */
function useLobbyHelp({ name, settings }) {
  const [own, setOwn] = useState(() => chosenHelp.read());
  const first = settings?.helper === "off" ? undefined : settings?.helper;
  const instead = `${name} ${first}`;
  const step = own?.instead === instead ? own.step : first;
  useLayoutEffect(() => {
    if (!step) return;
    return helpStep.override(step, (picked) => {
      chosenHelp.write({ instead, step: picked });
      setOwn(chosenHelp.read());
    });
  }, [step, instead]);
}
