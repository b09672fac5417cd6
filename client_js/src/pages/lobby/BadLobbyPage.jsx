/** @import { Refusal } from "../../client/protocol.js" */
import { Page } from "../../parts/frame/Page.jsx";
import { LobbyForm } from "../../parts/lobby/LobbyForm.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/** @param {{refusal: Refusal}} props */
export function BadLobbyPage({ refusal }) {
  return (
    <Page>
      <div class="card narrow">
        <h1>{t("lobby.missing")}</h1>
        <p class="soft">{refusalText(refusal, "lobby")}</p>
        <LobbyForm />
      </div>
    </Page>
  );
}
