import { Page } from "../frame/Page.jsx";
import { JoinForm } from "../joining/JoinForm.jsx";
import { useLobby } from "../joining/use_lobby.js";
import { MAIN_LOBBY } from "../links.js";
import { HostedParties } from "../lobby/HostedParties.jsx";
import { OwnLobbies } from "../lobby/OwnLobbies.jsx";
import { OwnTables } from "../lobby/OwnTables.jsx";
import { PartyList } from "../lobby/PartyList.jsx";
import { PlayedParty } from "../lobby/PlayedParty.jsx";
import { TableLists } from "../lobby/TableLists.jsx";
import { useCatchUp } from "../records/use_catch_up.js";
import { site } from "../site.js";
import { recentMatches } from "../storage/recent_matches.js";
import { allRecords } from "../storage/records.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
import { lazy } from "../ui/lazy.jsx";
import { showsNewTable } from "../ui/navigation.js";
import { DailyCard } from "./DailyCard.jsx";
import { Directory } from "./Directory.jsx";
import { GameNow } from "./GameNow.jsx";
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
