import { FrontPage } from "../front/FrontPage.jsx";
import { MissingPage } from "../joining/MissingPage.jsx";
import { placeAt } from "../links.js";
import { fetchLaterParts, lazy, provideLaterParts } from "../ui/lazy.jsx";
import { currentPath, useAddress, usePath } from "../ui/navigation.js";

provideLaterParts(() => import("./later.js"));

const LobbyPage = lazy((parts) => parts.LobbyPage);
const ReplayPage = lazy((parts) => parts.ReplayPage);
const TablePage = lazy((parts) => parts.TablePage);
const WallPage = lazy((parts) => parts.WallPage);

// An invite's page then comes alongside the language's messages, and not after them.
if (placeAt(currentPath()).page !== "front") fetchLaterParts();

export function App() {
  const { page, name } = placeAt(usePath());
  useAddress(page === "table" ? `t/${name}` : null);
  if (page === "front") return <FrontPage />;
  if (page === "table") return <TablePage key={name} code={name} />;
  if (page === "replay") return <ReplayPage key={name} code={name} />;
  if (page === "lobby") return <LobbyPage key={name} typed={name} />;
  if (page === "wall") return <WallPage key={name} typed={name} />;
  return <MissingPage anyPage={page === "missing"} />;
}
