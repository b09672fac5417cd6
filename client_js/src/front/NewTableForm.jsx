import { LISTED_SECONDS, PRESETS } from "../text/house_rules.js";
import { t } from "../text/translate.js";
import { OptionsForm } from "./OptionsForm.jsx";
import { useCreateTable } from "./use_create_table.js";

/** @param {{lobby: string | null, onBack: () => void}} props */
export function NewTableForm({ lobby, onBack }) {
  const { create, busy, problem } = useCreateTable();
  return (
    <OptionsForm
      heading={t("new.heading")}
      action={t("new.submit")}
      initial={{
        title: "",
        rules: PRESETS.classic,
        seats: 4,
        turn_seconds: lobby ? LISTED_SECONDS : 0,
        lobby,
        coach: false,
      }}
      busy={busy}
      problem={problem}
      onSubmit={create}
      onBack={onBack}
    />
  );
}
