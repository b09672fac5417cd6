import { AllRecords } from "./AllRecords.jsx";
import { RecentMatches } from "./RecentMatches.jsx";

/** What this browser has played. */
export function SoFar() {
  return (
    <div class="columns">
      <RecentMatches />
      <AllRecords />
    </div>
  );
}
