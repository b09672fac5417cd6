/** @import { VNode } from "preact" */
/** @import { PartyCommand } from "../../client/protocol.js" */
/** @import { PartyVisit } from "../../parts/party/use_party.js" */
/** @import { Overview } from "./overview.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { rememberParty } from "../../client/storage/hosted_parties.js";
import { ConnectingPage } from "../../parts/frame/ConnectingPage.jsx";
import { MissingPage } from "../../parts/frame/MissingPage.jsx";
import { useParty } from "../../parts/party/use_party.js";
import { go, PODIUM } from "../../ui/navigation.js";
import { Toast } from "../../ui/Toast.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useWakeLock } from "../../ui/use_wake_lock.js";
import { overviewOf } from "./overview.js";
import { Throttled } from "./Throttled.jsx";
import { useLastSplit } from "./use_last_split.js";

/**
 * @typedef {object} ScreenVisit
 * @property {Overview} party
 * @property {string | null} you
 * @property {boolean} hosting
 * @property {PartyVisit["notes"]} notes
 * @property {() => number} now
 * @property {(command: PartyCommand) => void} command Its refusal is shown.
 */

/**
 * What the big screen and the host's page share: it connects, hands its children the whole party,
 * shows refusals and a lost connection, and moves on to the same `page` of the next party.
 * @param {{code: string, page: "screen" | "host", children: (visit: ScreenVisit) => VNode}} props
 */
export function WithOverview({ code, page, children }) {
  const { status, refusal, outline, view, choosing, notes, send, now } = useParty(code, {
    screen: true,
  });
  const [problem, setProblem] = useState("");
  // Kept here, since a slow screen may never draw the view that had it.
  const lastSplit = useLastSplit(view?.party);
  useWakeLock(Boolean(view) && view?.party.phase !== "finished");
  useEffect(() => void (view?.hosting && rememberParty(code)), [view?.hosting]);
  const follows = useRef(location.search !== PODIUM);
  useEffect(() => {
    if (outline?.next === null) follows.current = true;
    if (outline?.next && follows.current) go(`p/${outline.next}/${page}`, { replace: true });
  }, [outline?.next]);

  if (status === "missing") return <MissingPage />;
  if (!outline || !view) return <ConnectingPage status={status} refusal={refusal} />;

  /** @param {PartyCommand} given */
  async function command(given) {
    const refused = await send(given);
    // Another host, or the party itself, got there first, and the page already shows it.
    if (!refused || refused.code === "wrong_phase") return setProblem("");
    setProblem(refused.code === "not_allowed" ? t("host.refused") : refusalText(refused));
  }

  const party = overviewOf({ outline, view, choosing }, lastSplit);
  return (
    <>
      <Throttled>
        {() => children({ party, you: view.you, hosting: view.hosting, notes, now, command })}
      </Throttled>
      {status === "reconnecting" ? (
        <Toast text={t("link.reconnecting")} />
      ) : (
        problem && <Toast text={problem} onDismiss={() => setProblem("")} />
      )}
    </>
  );
}
