/** @import { Refusal } from "../protocol.js" */
import { Page } from "../frame/Page.jsx";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { LobbyForm } from "./LobbyForm.jsx";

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
