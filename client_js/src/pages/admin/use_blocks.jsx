// Who is blocked: read once for a tab, and shared by every card on it.
/** @import { ComponentChildren } from "preact" */
/** @import { AdminBlocks, Refusal } from "../../client/protocol.js" */
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { usePolled } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

/** @type {{blocks?: AdminBlocks, reload: () => void}} */
const unread = { reload: () => {} };
const Shared = createContext(unread);

/** @param {{tab: string, children: ComponentChildren}} props */
export function WithBlocks({ tab, children }) {
  const [changes, setChanges] = useState(0);
  const load = () => api("GET /api/admin/blocks", {});
  const blocks = usePolled("blocks", load, { version: [tab, changes] });
  const reload = () => setChanges((count) => count + 1);
  return <Shared.Provider value={{ blocks, reload }}>{children}</Shared.Provider>;
}

/** @param {Refusal} refusal */
function failureOf(refusal) {
  if (refusal.reason === "too_many_blocks") return () => t("blocks.full");
  return refusal.code === "bad_message" ? () => t("blocks.bad") : refusal;
}

export function useBlocks() {
  const { blocks, reload } = useContext(Shared);

  /** @param {string | null} [who] A player or a maker. */
  function isBlocked(who) {
    if (!who || !blocks) return false;
    const { makers, players } = blocks;
    return makers.includes(who) || players.some((it) => [it.player, ...it.former].includes(who));
  }

  /**
   * @param {string} who A player, a maker or an IP address.
   * @param {boolean} is_blocked
   */
  async function setBlocked(who, is_blocked) {
    const { refusal } = await api("POST /api/admin/blocks", { body: { who, is_blocked } });
    return refusal ? failureOf(refusal) : reload();
  }

  return { blocks, isBlocked, setBlocked };
}
