import { allRecords } from "../storage/records.js";
import { t } from "../text/translate.js";
import { Fold } from "../ui/Fold.jsx";
import { RecordsCard } from "./RecordsCard.jsx";
import { Trophies } from "./Trophies.jsx";

export function AllRecords() {
  const all = allRecords();
  if (all.length === 0) return null;
  return (
    <div class="stack">
      <Trophies all={all} />
      <Fold heading={t("records.heading")}>
        {all.map((records, place) => (
          <RecordsCard key={place} records={records} />
        ))}
      </Fold>
    </div>
  );
}
