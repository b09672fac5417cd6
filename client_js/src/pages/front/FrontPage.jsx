import { MAIN_LOBBY } from "../../client/links.js";
import { site } from "../../client/site.js";
import { recentMatches } from "../../client/storage/recent_matches.js";
import { allRecords } from "../../client/storage/records.js";
import { JoinForm } from "../../parts/frame/JoinForm.jsx";
import { Page } from "../../parts/frame/Page.jsx";
import { ListedGames } from "../../parts/lists/ListedGames.jsx";
import { HostedParties, OwnTables } from "../../parts/lists/RememberedGames.jsx";
import { useLobby } from "../../parts/lobby/use_lobby.js";
import { useCatchUp } from "../../parts/records/recording.js";
import { Link } from "../../ui/Link.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { showsNewTable } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { DailyCard } from "./DailyCard.jsx";
import { Directory, OwnLobbies, PlayedParty } from "./lists.jsx";
import { PlayNow } from "./PlayNow.jsx";
import { PlayTogether } from "./PlayTogether.jsx";
import { TapToRoll } from "./TapToRoll.jsx";
import "./FrontPage.css";

const NewTableForm = lazy((parts) => parts.NewTableForm);
const History = lazy((parts) => parts.History);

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
        <TapToRoll />
        <div class="front-now stack">
          <DailyCard />
          <PlayNow tables={lobby.lost ? null : lobby.tables} />
        </div>
        <div class="front-rest stack">
          <PlayedParty />
          <OwnTables />
          <PlayTogether />
          <div class="front-code">
            <JoinForm />
          </div>
          <HostedParties />
          <OwnLobbies />
          <ListedGames lobby={lobby} hidesEmpty />
          {site.main_lobby && <Directory />}
          {allRecords().length + recentMatches().length > 0 && <History />}
          <p class="front-foot soft">
            {t("front.free")}
            <Link to="me">{t("front.elsewhere")}</Link>
          </p>
        </div>
      </div>
    </Page>
  );
}
