/** @import { Refusal } from "../protocol.js" */
/** @import { Visit } from "../play/use_table.js" */
import { useState } from "preact/hooks";
import { useTable } from "../play/use_table.js";
import { MissingPage } from "../shell/MissingPage.jsx";
import { Page } from "../shell/Page.jsx";
import { Toast } from "../shell/Toast.jsx";
import { ownSecret } from "../storage/identity.js";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { Match } from "./Match.jsx";
import { WaitingRoom } from "./WaitingRoom.jsx";

/** @param {{code: string}} props */
export function TablePage({ code }) {
  const [secret] = useState(ownSecret);
  const link = useTable(code, secret);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const { table, scene, status } = link;

  if (status === "missing") return <MissingPage />;
  if (!table || !scene) {
    return (
      <Page>
        <p class="card narrow" role="status">
          {link.refusal
            ? refusalText(link.refusal)
            : t(`link.${status === "live" ? "connecting" : status}`)}
        </p>
      </Page>
    );
  }

  /** @type {Visit} */
  const visit = {
    ...link,
    table,
    scene,
    async send(command) {
      const answer = await link.send(command);
      setRefusal(answer);
      return answer;
    },
  };

  return (
    <Page title={table.title}>
      {scene.table.phase === "waiting" ? <WaitingRoom visit={visit} /> : <Match visit={visit} />}
      {status === "reconnecting" ? (
        <Toast text={t("link.reconnecting")} />
      ) : (
        refusal && <Toast text={refusalText(refusal)} onDismiss={() => setRefusal(null)} />
      )}
    </Page>
  );
}
