import { allRecords } from "../storage/records.js";
import { t } from "../text/translate.js";
import { Fold } from "../ui/Fold.jsx";
import { lazy } from "../ui/lazy.jsx";
import { useCatchUp } from "./use_catch_up.js";

const AllRecords = lazy((parts) => parts.AllRecords);

/** This browser's records, folded away, once it has any. */
export function OwnRecords() {
  useCatchUp();
  if (allRecords().length === 0) return null;
  return (
    <Fold heading={t("records.heading")}>
      <AllRecords />
    </Fold>
  );
}
