import { FrontPage } from "../front/FrontPage.jsx";
import { codeIn, lobbyIn } from "../links.js";
import { LobbyPage } from "../lobby/LobbyPage.jsx";
import { TablePage } from "../table/TablePage.jsx";
import { lazy } from "./lazy.jsx";
import { MissingPage } from "./MissingPage.jsx";
import { usePath } from "./navigation.js";

const ReplayPage = lazy((parts) => parts.ReplayPage);
const WallPage = lazy((parts) => parts.WallPage);

export function App() {
  const [kind, name = "", view] = usePath().split("/");
  if (kind === "") return <FrontPage />;
  if (kind === "l" && name) {
    const Lobby = view === "wall" ? WallPage : LobbyPage;
    return <Lobby key={name} typed={lobbyIn(name)} />;
  }
  const code = kind === "t" && codeIn(name);
  if (!code) return <MissingPage />;
  const Table = view === "replay" ? ReplayPage : TablePage;
  return <Table key={code} code={code} />;
}
