/** @import { LobbySettings } from "../../client/protocol.js" */
import { LISTED_SECONDS, PRESETS } from "../../client/game/rules.js";
import { lobbyPath } from "../../client/links.js";
import { go } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Page } from "../frame/Page.jsx";
import { OptionsForm } from "./OptionsForm.jsx";
import { useCreateTable } from "./use_create_table.js";

/** @param {{lobby: string | null, lobbySettings?: LobbySettings | null}} props */
export function NewTableForm({ lobby, lobbySettings }) {
  const { run: create, busy, problem } = useCreateTable();
  return (
    <Page>
      <OptionsForm
        heading={t("new.heading")}
        action={t("new.submit")}
        initial={{
          title: "",
          rules: lobbySettings?.rules ?? PRESETS.classic,
          seats: 4,
          turn_seconds: lobbySettings?.turn_seconds ?? (lobby ? LISTED_SECONDS : 0),
          lobby,
          coach: false,
        }}
        isHosted={Boolean(lobbySettings)}
        busy={busy}
        problem={problem}
        onSubmit={create}
        onBack={() => go(lobby ? lobbyPath(lobby) : "")}
      />
    </Page>
  );
}
