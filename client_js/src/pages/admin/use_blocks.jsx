// Who is blocked: read once for a tab, and shared by every card on it.
/** @import { ComponentChildren } from "preact" */
/** @import { AdminBlocks, Refusal } from "../../client/protocol.js" */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../ui/text/translate.js";
import { useAnswer, useDeed } from "./asking.jsx";

/** @type {{answer?: AdminBlocks, refusal?: Refusal, retry: () => void}} */
const unread = { retry: () => {} };
const Shared = createContext(unread);

/** @param {{children: ComponentChildren}} props */
export const WithBlocks = ({ children }) => (
  <Shared.Provider value={useAnswer("GET /api/admin/blocks", {})}>{children}</Shared.Provider>
);

/** @param {Refusal} refusal */
function failureOf(refusal) {
  if (refusal.reason === "too_many_blocks") return () => t("blocks.full");
  return refusal.code === "bad_message" ? () => t("blocks.bad") : refusal;
}

export function useBlocks() {
  const blocks = useContext(Shared);
  const deed = useDeed();

  /** @param {string | null} [who] A player or a maker. */
  function isBlocked(who) {
    if (!who || !blocks.answer) return false;
    const { makers, players } = blocks.answer;
    return makers.includes(who) || players.some((it) => [it.player, ...it.former].includes(who));
  }

  /**
   * @param {string} who A player, a maker or an IP address.
   * @param {boolean} is_blocked
   */
  async function setBlocked(who, is_blocked) {
    const { refusal } = await deed("POST /api/admin/blocks", { body: { who, is_blocked } });
    return refusal && failureOf(refusal);
  }

  return { blocks, isBlocked, setBlocked };
}
