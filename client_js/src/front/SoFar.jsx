import { RecentMatches } from "../lobby/RecentMatches.jsx";
import { AllRecords } from "../records/AllRecords.jsx";

/** What this browser has played. */
export function SoFar() {
  return (
    <div class="columns">
      <RecentMatches />
      <AllRecords />
    </div>
  );
}
