import { useRef } from "preact/hooks";
import { api } from "../../client/api.js";
import { ActionButton } from "../../ui/actions.jsx";
import { go, navigateAfter } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";

/**
 * Makes a party under the lobby's settings, calls everyone to it, and goes to its screen. While
 * the last one that was called is not over, the server calls everyone to that one instead.
 * @param {{name: string, title: string, look?: string}} props
 */
export function PartyForAll({ name, title, look }) {
  // If only the call fails, the next press must not leave an empty party behind.
  const made = useRef("");

  async function makeAndCall() {
    if (!made.current) {
      const party = await api("POST /api/parties", { body: { lobby: name, title } });
      if (party.refusal) return party;
      made.current = party.answer.code;
    }
    const body = { code: made.current, once: true };
    const called = await api("POST /api/lobbies/{name}/calls", { name, body });
    if (called.refusal?.code === "not_found") made.current = "";
    return called;
  }

  const start = () => navigateAfter(makeAndCall(), ({ call }) => go(`p/${call?.code}/screen`));
  return <ActionButton emoji="🎉" label={t("lobby.party")} look={look} action={start} />;
}
