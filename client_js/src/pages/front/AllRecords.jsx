import { allRecords } from "../../client/storage/records.js";
import { RecordsCard } from "../../parts/records/RecordsCard.jsx";
import { Trophies } from "../../parts/records/Trophies.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { t } from "../../ui/text/translate.js";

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
