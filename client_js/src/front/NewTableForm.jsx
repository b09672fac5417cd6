import { lobbyPath } from "../links.js";
import { LISTED_SECONDS, PRESETS } from "../rules.js";
import { go } from "../shell/navigation.js";
import { Page } from "../shell/Page.jsx";
import { t } from "../text/translate.js";
import { OptionsForm } from "./OptionsForm.jsx";
import { useCreateTable } from "./use_create_table.js";

/** @param {{lobby: string | null}} props */
export function NewTableForm({ lobby }) {
  const { create, busy, problem } = useCreateTable();
  return (
    <Page>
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
        onBack={() => go(lobby ? lobbyPath(lobby) : "")}
      />
    </Page>
  );
}
