import { Overseen } from "../Overseen.jsx";
import { Show } from "./Show.jsx";
import { ShowControls } from "./ShowControls.jsx";

/** @param {{code: string}} props */
export function ScreenPage({ code }) {
  return (
    <Overseen code={code} page="screen">
      {(sight) => (
        <Show party={sight.party} now={sight.now}>
          <ShowControls {...sight} />
        </Show>
      )}
    </Overseen>
  );
}
