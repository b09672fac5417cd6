import { api } from "../../../client/api.js";
import { Page } from "../../../parts/frame/Page.jsx";
import { useInvitation } from "../../../parts/invite/use_invitation.js";
import { Awaited } from "../../../ui/Awaited.jsx";
import { t } from "../../../ui/text/translate.js";
import { WithOverview } from "../WithOverview.jsx";
import { HostDesk } from "./HostDesk.jsx";
import { NotHost } from "./NotHost.jsx";

/** @param {{code: string}} props */
export function HostPage({ code }) {
  const { state, refusal, retry } = useInvitation((body) =>
    api("POST /api/parties/{code}/hosts", { code, body }),
  );
  if (state === "pending") {
    return (
      <Page title={t("host.heading")}>
        <div class="card narrow">
          <Awaited answer={null} refusal={refusal} onRetry={retry} />
        </div>
      </Page>
    );
  }
  return (
    <WithOverview code={code} page="host">
      {(visit) =>
        visit.hosting ? (
          <HostDesk {...visit} />
        ) : (
          <NotHost code={code} why={t(state === "spent" ? "host.spent" : "host.not.why")} />
        )
      }
    </WithOverview>
  );
}
