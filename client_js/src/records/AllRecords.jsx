import { allRecords } from "../storage/records.js";
import { RecordsCard } from "./RecordsCard.jsx";
import { rulesKey } from "./tally.js";

export function AllRecords() {
  return (
    <div class="columns">
      {allRecords().map((records) => (
        <RecordsCard key={rulesKey(records.rules)} records={records} />
      ))}
    </div>
  );
}
