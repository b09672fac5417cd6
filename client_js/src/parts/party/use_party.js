/** @import { PartyOutline, View } from "../../client/protocol.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { onWaking } from "../../client/connection/waking.js";
import { socketUrl } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";
import { NOT_CONNECTED, PartyConnection } from "./party_connection.js";

/**
 * @typedef {ReturnType<typeof useParty> & {outline: PartyOutline, view: View}} PartyVisit
 *   One device at one party, once the server has answered.
 */

/**
 * A `screen` is told about every player. It still says who it is, so a host's can give commands.
 * @param {string} code
 * @param {{screen?: boolean, secret?: string}} [how]
 */
export function useParty(code, { screen = false, secret = ownSecret() } = {}) {
  const url = socketUrl(`ws/parties/${code}${screen ? "?screen" : ""}`);
  const key = `${url} ${secret}`;
  const [heard, setHeard] = useState({ key, state: NOT_CONNECTED });
  const connection = useMemo(
    () => new PartyConnection(url, secret, (state) => setHeard({ key, state })),
    [key],
  );
  useEffect(() => {
    const stop = onWaking(() => connection.check());
    return () => {
      stop();
      connection.close();
    };
  }, [connection]);
  return {
    ...(heard.key === key ? heard.state : NOT_CONNECTED),
    send: connection.send.bind(connection),
    tell: connection.tell.bind(connection),
    /** The server's time. */
    now: () => connection.now(),
  };
}
