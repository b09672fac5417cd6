/** @import { ComponentChildren } from "preact" */
/** @import { SeatedVisit } from "../../parts/party/use_party.js" */
/** @import { PlayProps } from "./Play.jsx" */
/** @import { Go } from "./use_go.js" */
import { useRef } from "preact/hooks";
import { CardPage, Page } from "../../parts/frame/Page.jsx";
import { RetryPrompt } from "../../ui/loading.jsx";
import { ConnectionToast } from "../../ui/Toast.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { Play } from "./Play.jsx";

/**
 * A go at a challenge or the daily box, from its first roll to its `ending`, which `isNews` if this
 * page saw the go in play. `onLost` asks again for a go that the server no longer has.
 * @param {Omit<PlayProps, "visit"> & {go: Go, title: string, onLost: () => void,
 *   ending: (visit: SeatedVisit, isNews: boolean) => ComponentChildren}} props
 */
export function GoPage({ go, title, onLost, ending, ...play }) {
  const { box, seated, status, refusal } = go;
  const isOver = seated?.party.phase === "finished";
  const wasInPlay = useRef(false);
  if (seated && !isOver) wasInPlay.current = true;
  if (go.isLost) {
    return (
      <CardPage title={title}>
        <RetryPrompt text={t("daily.not_open")} onRetry={onLost} />
      </CardPage>
    );
  }
  if (!box) {
    const waiting = t(status === "reconnecting" ? "connection.reconnecting" : "daily.opening");
    return (
      <CardPage title={title} role="status">
        {refusal ? refusalText(refusal) : waiting}
      </CardPage>
    );
  }
  return (
    <Page title={title} rules={box.party.rules}>
      {isOver ? ending(seated, wasInPlay.current) : <Play visit={box} {...play} />}
      {!isOver && <ConnectionToast {...go.toast} />}
    </Page>
  );
}
