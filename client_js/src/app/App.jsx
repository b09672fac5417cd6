import { placeAt } from "../client/links.js";
import { FrontPage } from "../pages/front/FrontPage.jsx";
import { MissingPage } from "../parts/frame/no_game.jsx";
import { afterFirstRoll, isFirstRollAwaited } from "../parts/options/first_roll.js";
import { fetchedLater, fetchLaterParts, lazy, provideLaterParts } from "../ui/lazy.jsx";
import { currentPath, showsNewChallenge, showsNewParty, useAddress } from "../ui/navigation.js";
import { linkBundle, loadBundle } from "./bundles.js";
import { showTypeface } from "./typeface.js";

provideLaterParts(() => afterFirstRoll().then(() => loadBundle("later")));
const table = fetchedLater(() => loadBundle("table"));

const ReplayPage = lazy((parts) => parts.ReplayPage);
const TablePage = table.lazy((parts) => parts.TablePage);

/** @param {"party" | "lobby" | "challenge" | "me" | "watch" | "privacy" | "gate"} page */
const partyBundleFor = (page) => fetchedLater(() => loadBundle("party", "party", page));

const party = partyBundleFor("party");
const lobby = partyBundleFor("lobby");
const challenge = partyBundleFor("challenge");
const me = partyBundleFor("me");
const watch = partyBundleFor("watch");
const gate = partyBundleFor("gate");
const admin = fetchedLater(() => loadBundle("admin", "admin"));
const desk = fetchedLater(() => loadBundle("desk", "desk"));

const NewPartyForm = party.lazy((parts) => parts.NewPartyForm);
const NewChallengeForm = party.lazy((parts) => parts.NewChallengeForm);
const PartyPages = party.lazy((parts) => parts.PartyPages);
const LobbyPages = lobby.lazy((parts) => parts.LobbyPages);
const WallPage = lobby.lazy((parts) => parts.WallPage);
const OwnersPages = desk.lazy((parts) => parts.OwnersPages);
const ChallengePage = challenge.lazy((parts) => parts.ChallengePage);
const DailyPage = challenge.lazy((parts) => parts.DailyPage);
const MePage = me.lazy((parts) => parts.MePage);
const PrivacyPage = partyBundleFor("privacy").lazy((parts) => parts.PrivacyPage);
const AdminGate = gate.lazy((parts) => parts.AdminGate);
const AdminPages = admin.lazy((parts) => parts.AdminPages);
const WatchPage = watch.lazy((parts) => parts.WatchPage);
const WatchedParty = watch.lazy((parts) => parts.WatchedParty);

// Start fetching the first page's code now, so that it need not wait for the language's messages.
const { page: first } = placeAt(currentPath());
if (first.startsWith("party")) party.fetchParts();
else if (first === "daily" || first === "challenge") challenge.fetchParts();
else if (first.startsWith("lobby") || first === "wall") lobby.fetchParts();
else if (first === "me") me.fetchParts();
else if (first === "watch") watch.fetchParts();
else if (first !== "front") fetchLaterParts();
else linkBundle("table");

/** Fetches what the first screen can do without. What a first roll needs goes before the rest. */
export async function fetchAhead() {
  // Other pages have no text, and so fetch no typeface, until their own bundle has come.
  if (first !== "front") showTypeface();
  await table.fetchParts();
  await fetchLaterParts();
  await afterFirstRoll();
  showTypeface();
}

/** @param {{path: string}} props */
export function App({ path }) {
  const { page, name } = placeAt(path);
  useAddress(page === "table" ? `t/${name}` : null);
  if (page.startsWith("lobby"))
    return <LobbyPages key={name} page={page} typed={name} OwnersPages={OwnersPages} />;
  if (showsNewParty()) return <NewPartyForm lobby={null} />;
  if (showsNewChallenge()) return <NewChallengeForm lobby={null} />;
  if (page.startsWith("party")) return <PartyPages key={name} page={page} code={name} />;
  if (page === "front" || page === "table") {
    return (
      <>
        {(page === "front" || isFirstRollAwaited()) && <FrontPage />}
        {page === "table" && <TablePage key={name} code={name} />}
      </>
    );
  }
  if (page === "daily") return <DailyPage typed={name} />;
  if (page === "challenge") return <ChallengePage key={name} code={name} />;
  if (page === "me") return <MePage />;
  if (page === "privacy") return <PrivacyPage />;
  if (page === "admin") return <AdminGate tab={name} AdminPages={AdminPages} />;
  if (page === "replay") return <ReplayPage key={name} code={name} />;
  if (page === "wall") return <WallPage key={name} typed={name} />;
  if (page === "watch") return <WatchPage key={name} typed={name} WatchedParty={WatchedParty} />;
  return <MissingPage />;
}
