// The lists of other people's games and lobbies that the front page leads to.

import { api } from "../../client/api.js";
import { lobbyPath, MAIN_LOBBY } from "../../client/links.js";
import { site } from "../../client/site.js";
import { forgetLobby, visitedLobbies } from "../../client/storage/lobbies.js";
import { FlagButton } from "../../parts/flag/FlagButton.jsx";
import { LinkRow, LinkRows } from "../../parts/lists/LinkRow.jsx";
import { ListedGames } from "../../parts/lists/ListedGames.jsx";
import { useLobby } from "../../parts/lobby/use_lobby.js";
import { usePolled } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

const DIRECTORY_EVERY_MS = 30000;

/** These are the device's and no one person's: the next pupil finds the class's door here. */
export const VisitedLobbies = () => (
  <LinkRows heading={t("directory.visited")}>
    {visitedLobbies().map(({ name, title }) => (
      <LinkRow key={name} to={lobbyPath(name)} title={title} forget={() => forgetLobby(name)} />
    ))}
  </LinkRows>
);

/** The games that anyone may join or watch, and then the public lobbies, in the server's order. */
export function PublicGames() {
  const lobby = useLobby(site.main_lobby ? MAIN_LOBBY : null);
  const load = () => api("GET /api/lobbies", {});
  const directory = usePolled("directory", load, { pause: () => DIRECTORY_EVERY_MS });
  const lobbies = directory?.lobbies ?? [];
  const listed = lobbies.map(({ name, title }) => ({ lobby: name, title }));
  return (
    <>
      <FlagButton
        shown={[...lobby.parties, ...(lobby.tables ?? []), ...listed]}
        own={[lobby.you]}
      />
      {site.main_lobby && <ListedGames lobby={lobby} />}
      <LinkRows heading={t("directory.heading")}>
        {lobbies.map(({ name, title, about, playing }) => (
          <LinkRow
            key={name}
            to={lobbyPath(name)}
            title={title}
            about={about}
            status={playing > 0 && t("directory.playing", { count: playing })}
            action={t("directory.visit")}
          />
        ))}
      </LinkRows>
    </>
  );
}
