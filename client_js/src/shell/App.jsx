import { FrontPage } from "../front/FrontPage.jsx";
import { placeAt } from "../links.js";
import { LobbyPage } from "../lobby/LobbyPage.jsx";
import { TablePage } from "../table/TablePage.jsx";
import { lazy } from "./lazy.jsx";
import { MissingPage } from "./MissingPage.jsx";
import { useAddress, usePath } from "./navigation.js";

const ReplayPage = lazy((parts) => parts.ReplayPage);
const WallPage = lazy((parts) => parts.WallPage);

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
