import { api } from "../../client/api.js";
import { site } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";
import { usePolled } from "../../ui/loading.jsx";

/** @type {Map<string, boolean>} The last answer for each secret, so that a menu opens complete. */
const known = new Map();

/** @param {string} secret */
async function ask(secret) {
  const reply = await api("GET /api/hosts/me", { secret });
  if (reply.answer) known.set(secret, reply.answer.may_host);
  return reply;
}

/**
 * Whether whoever has this tab may start lobbies, parties and challenges, and list public games.
 * It is undefined until the server has said. Where anyone may host, nothing is asked.
 * @param {boolean} [matters] False asks nothing, and gives true.
 */
export function useMayHost(matters = true) {
  const { secret } = usePeople().current;
  const asks = matters && site.hosts === "invited";
  usePolled(asks && secret, () => ask(secret));
  return !asks || known.get(secret);
}
