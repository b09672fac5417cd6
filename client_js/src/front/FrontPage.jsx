import { useState } from "preact/hooks";
import { Box } from "../box/Box.jsx";
import { Dice } from "../box/Dice.jsx";
import { Page } from "../frame/Page.jsx";
import { LEVELS } from "../game/levels.js";
import { useCreateTable } from "../hosting/use_create_table.js";
import { JoinForm } from "../joining/JoinForm.jsx";
import { QuickPlay } from "../joining/QuickPlay.jsx";
import { useLobby } from "../joining/use_lobby.js";
import { MAIN_LOBBY } from "../links.js";
import { HostedParties } from "../lobby/HostedParties.jsx";
import { LobbyForm } from "../lobby/LobbyForm.jsx";
import { OwnLobbies } from "../lobby/OwnLobbies.jsx";
import { OwnTables } from "../lobby/OwnTables.jsx";
import { PartyList } from "../lobby/PartyList.jsx";
import { PlayedParty } from "../lobby/PlayedParty.jsx";
import { TableLists } from "../lobby/TableLists.jsx";
import { OwnRecords } from "../records/OwnRecords.jsx";
import { site } from "../site.js";
import { botLevel, usePreference } from "../storage/preferences.js";
import { soloCoach } from "../storage/solo_coach.js";
import { t } from "../text/translate.js";
import { lazy } from "../ui/lazy.jsx";
import { go, NEW_PARTY, NEW_TABLE, showsNewTable } from "../ui/navigation.js";
import { Problem } from "../ui/Problem.jsx";
import { Select } from "../ui/Select.jsx";
import { Directory } from "./Directory.jsx";
import "./FrontPage.css";

const NewTableForm = lazy((parts) => parts.NewTableForm);
const SoloOptions = lazy((parts) => parts.SoloOptions);

export function FrontPage() {
  const [level, setLevel] = usePreference(botLevel);
  const [showsOptions, setShowsOptions] = useState(false);
  const { create, busy, problem } = useCreateTable();
  const lobby = useLobby(site.main_lobby ? MAIN_LOBBY : null);
  if (showsNewTable()) return <NewTableForm lobby={null} />;
  return (
    <Page>
      <div class="front">
        <div class="pitch">
          <h1>{t("front.heading")}</h1>
          <p class="soft">{t("front.pitch")}</p>
        </div>
        <div class="showpiece one-row" aria-hidden="true">
          <Box tiles={[1, 2, 3, 4, 5, 6, 7, 8, 9]} open={[1, 2, 3, 5, 6, 7, 9]} picked={[2, 6]}>
            <Dice dice={[5, 3]} />
          </Box>
        </div>
        <div class="ways stack">
          <QuickPlay lobby={MAIN_LOBBY} />
          <div class="button-row">
            <button type="button" class="button" onClick={() => go(NEW_TABLE)}>
              {t("front.friends")}
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={busy}
              onClick={() => create({ seats: 1, coach: soloCoach.read() })}
            >
              {t("front.alone")}
            </button>
          </div>
          <div class="field-row unlabelled">
            <button
              type="button"
              class="button"
              aria-disabled={busy}
              onClick={() =>
                create({ seats: 2, coach: soloCoach.read() }, { bot: level, start: true })
              }
            >
              {t("front.computer")}
            </button>
            <Select
              label={t("bot.level")}
              value={level}
              choices={LEVELS}
              text={(choice) => t(`bot.level.${choice}`)}
              onChange={setLevel}
            />
          </div>
          <button type="button" class="button" onClick={() => go(NEW_PARTY)}>
            {t("front.party")}
          </button>
          <Problem text={problem} />
          <details
            open={showsOptions}
            onToggle={(event) => setShowsOptions(event.currentTarget.open)}
          >
            <summary>{t("front.solo")}</summary>
            {showsOptions && <SoloOptions />}
          </details>
          <p class="soft">{t("front.free")}</p>
        </div>
      </div>
      <div class="front-lists stack">
        <PlayedParty />
        <HostedParties />
        <OwnTables />
        <OwnLobbies />
        <PartyList parties={lobby.parties} />
        {site.main_lobby && <TableLists lobby={lobby} />}
        {site.main_lobby && <Directory />}
        <div class="columns">
          <div class="card">
            <JoinForm />
          </div>
          <div class="card">
            <LobbyForm />
          </div>
        </div>
        <OwnRecords />
      </div>
    </Page>
  );
}
