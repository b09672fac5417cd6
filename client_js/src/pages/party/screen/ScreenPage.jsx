import { WithOverview } from "../WithOverview.jsx";
import { Show } from "./Show.jsx";
import { ShowControls } from "./ShowControls.jsx";

/** @param {{code: string}} props */
export function ScreenPage({ code }) {
  return (
    <WithOverview code={code} page="screen">
      {(visit) => (
        <Show party={visit.party} now={visit.now}>
          <ShowControls {...visit} />
        </Show>
      )}
    </WithOverview>
  );
}
