/** @import { Person } from "../../protocol.js" */
/** @import { HostedLobby } from "../use_owner_requests.js" */
import { useEffect, useState } from "preact/hooks";
import { signed } from "../../connection/http.js";
import { lobbyRoute } from "../../links.js";
import { root } from "../../site.js";
import { ownSecret } from "../../storage/identity.js";

/** @param {HostedLobby} lobby */
export function useBans({ name, revision, lost }) {
  const [bans, setBans] = useState(/** @type {Person[]} */ ([]));
  useEffect(() => {
    let wanted = !lost;
    if (wanted) {
      signed("GET", `${root}${lobbyRoute(name)}/bans`, ownSecret()).then(
        ({ answer }) => wanted && answer && setBans(answer.bans),
      );
    }
    return () => {
      wanted = false;
    };
  }, [revision, lost]);
  return bans;
}
