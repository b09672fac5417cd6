import { allRecords } from "../storage/records.js";
import { RecordsCard } from "./RecordsCard.jsx";

export function AllRecords() {
  return (
    <div class="columns">
      {allRecords().map((records, place) => (
        <RecordsCard key={place} records={records} />
      ))}
    </div>
  );
}
