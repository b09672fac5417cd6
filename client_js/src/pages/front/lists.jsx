// The lists that only the front page has.
import { api } from "../../client/api.js";
import { lobbyPath } from "../../client/links.js";
import { forgetLobby, knownLobbies, playedParty } from "../../client/storage/places.js";
import { LinkRow, LinkRows } from "../../parts/lists/LinkRow.jsx";
import { RememberedGames } from "../../parts/lists/RememberedGames.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

const DIRECTORY_EVERY_MS = 30000;

/** Leads a player back to the party that they wandered away from. */
export const PlayedParty = () => (
  <RememberedGames
    heading={t("parties.played")}
    stored={() => [playedParty.read()].flatMap((code) => (code ? { code } : []))}
    forget={() => playedParty.write(null)}
    ask={({ code }) => api("GET /api/parties/{code}", { code })}
    isGone={({ party }) => party.phase === "finished"}
    row={({ code, party }) =>
      party ? { to: `p/${code}`, title: party.title, status: t(`own.${party.phase}`) } : null
    }
  />
);

export function OwnLobbies() {
  return (
    <LinkRows heading={t("lobby.own")}>
      {knownLobbies().map(({ name, title, owns }) => (
        <LinkRow
          key={name}
          to={lobbyPath(name)}
          title={title}
          status={owns && t("lobby.yours")}
          forget={() => forgetLobby(name)}
        />
      ))}
    </LinkRows>
  );
}

/** The public lobbies, in the server's order. */
export function Directory() {
  const load = () => api("GET /api/lobbies", {});
  const directory = usePolled("directory", load, { pause: () => DIRECTORY_EVERY_MS });
  return (
    <LinkRows heading={t("directory.heading")}>
      {(directory?.lobbies ?? []).map(({ name, title, about, playing }) => (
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
  );
}
