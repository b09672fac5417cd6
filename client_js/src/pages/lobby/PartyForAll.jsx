import { useRef, useState } from "preact/hooks";
import { post } from "../../client/connection/http.js";
import { lobbyRoute } from "../../client/links.js";
import { root } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";
import { Problem } from "../../ui/forms.jsx";
import { beginNavigation, go } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/**
 * Makes a party under the lobby's settings, calls everyone to it, and goes to its screen. While
 * the last one that was called is not over, the server calls everyone to that one instead.
 * @param {{name: string, title: string, large?: boolean}} props
 */
export function PartyForAll({ name, title, large }) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  // If only the call fails, the next press must not leave an empty party behind.
  const made = useRef("");

  async function makeAndCall() {
    if (!made.current) {
      const party = await post(`${root}api/parties`, ownSecret(), { lobby: name, title });
      if (party.refusal) return party;
      made.current = party.answer.code;
    }
    const call = await post(`${root}${lobbyRoute(name)}/calls`, ownSecret(), {
      code: made.current,
      once: true,
    });
    if (call.refusal?.code === "not_found") made.current = "";
    return call;
  }

  async function start() {
    if (busy) return;
    const isStillWanted = beginNavigation();
    setBusy(true);
    const { answer, refusal } = await makeAndCall();
    setBusy(false);
    setProblem(refusal ? refusalText(refusal) : "");
    if (!refusal && isStillWanted()) go(`p/${answer.call.code}/screen`);
  }

  return (
    <>
      <button
        type="button"
        class={large ? "button primary large" : "button"}
        aria-disabled={busy}
        onClick={start}
      >
        {t("club.party")}
      </button>
      <Problem text={problem} />
    </>
  );
}
