import { MAIN_LOBBY } from "../../client/links.js";
import { site } from "../../client/site.js";
import { recentMatches } from "../../client/storage/recent_matches.js";
import { allRecords } from "../../client/storage/records.js";
import { JoinForm } from "../../parts/frame/JoinForm.jsx";
import { Page } from "../../parts/frame/Page.jsx";
import { HostedParties } from "../../parts/lists/HostedParties.jsx";
import { OwnTables } from "../../parts/lists/OwnTables.jsx";
import { PartyList } from "../../parts/lists/PartyList.jsx";
import { TableLists } from "../../parts/lists/TableLists.jsx";
import { useLobby } from "../../parts/lobby/use_lobby.js";
import { useCatchUp } from "../../parts/records/recording.js";
import { Link } from "../../ui/Link.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { showsNewTable } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { DailyCard } from "./DailyCard.jsx";
import { Directory } from "./Directory.jsx";
import { GameNow } from "./GameNow.jsx";
import { OwnLobbies } from "./OwnLobbies.jsx";
import { PlayedParty } from "./PlayedParty.jsx";
import { TapBox } from "./TapBox.jsx";
import { Together } from "./Together.jsx";
import "./FrontPage.css";

const NewTableForm = lazy((parts) => parts.NewTableForm);
const SoFar = lazy((parts) => parts.SoFar);

export function FrontPage() {
  const lobby = useLobby(site.main_lobby ? MAIN_LOBBY : null);
  useCatchUp();
  if (showsNewTable()) return <NewTableForm lobby={null} />;
  return (
    <Page>
      <div class="front">
        <div class="pitch">
          <h1>{t("front.heading")}</h1>
          <p class="soft">{t("front.pitch")}</p>
        </div>
        <TapBox />
        <div class="front-now stack">
          <DailyCard />
          <GameNow tables={lobby.lost ? null : lobby.tables} />
        </div>
        <div class="front-rest stack">
          <PlayedParty />
          <OwnTables />
          <Together />
          <div class="front-code">
            <JoinForm />
          </div>
          <HostedParties />
          <OwnLobbies />
          <PartyList parties={lobby.parties} />
          <TableLists lobby={lobby} hidesEmpty />
          {site.main_lobby && <Directory />}
          {allRecords().length + recentMatches().length > 0 && <SoFar />}
          <p class="front-foot soft">
            {t("front.free")}
            <Link to="me">{t("front.elsewhere")}</Link>
          </p>
        </div>
      </div>
    </Page>
  );
}
