/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { Fold } from "../../../ui/Fold.jsx";
import { go } from "../../../ui/navigation.js";
import { t } from "../../../ui/text/translate.js";
import { usePolled } from "../../../ui/use_polled.js";
import { LobbyInvite, NewLinkNotice, useOwnedLobby } from "../LobbyInvite.jsx";
import { OwnerButton } from "../OwnerButton.jsx";
import { PartyForAll } from "../PartyForAll.jsx";
import { Games } from "./Games.jsx";
import { Owners } from "./Owners.jsx";
import { Bans, Members, Present, Waiting } from "./people.jsx";
import { SettingsForms, Switches } from "./settings.jsx";

const WHY_UNLISTED = /** @type {const} */ ({
  name: "club.unlisted.name",
  blocked: "club.unlisted.blocked",
  no_directory: "club.unlisted.no_directory",
});
/** A class arrives all at once, and each arrival is a change. */
const SETTLE_MS = 200;
/** The lobby's socket doesn't tell of every change at a party, such as a player going away. */
const PEOPLE_EVERY_MS = 10000;

/** @param {{lobby: HostedLobby}} props */
export function Desk({ lobby }) {
  const { name, settings, revision, lost, tables, parties } = lobby;
  const owned = useOwnedLobby(lobby);
  const people = usePolled(name, () => api("GET /api/lobbies/{name}/people", { name }), {
    version: [revision, lost, lobby.people, tables?.map((row) => row.seats), parties],
    delay: () => SETTLE_MS,
    pause: () => PEOPLE_EVERY_MS,
  });
  const madeUp = settings.names === "made_up";
  return (
    <>
      <div class="stack">
        <NewLinkNotice owned={owned} />
        <Waiting people={people?.waiting ?? []} />
        <Present here={people?.here ?? []} seated={people?.seated ?? []} madeUp={madeUp}>
          <PartyForAll name={name} title={settings.title} look="primary large" />
        </Present>
        <Switches settings={settings} />
        {settings.public && owned?.unlisted && (
          <p class="notice" role="status">
            {t(WHY_UNLISTED[owned.unlisted])}
          </p>
        )}
        <Games lobby={lobby} />
        <Bans people={people?.banned ?? []} />
      </div>
      <div class="stack">
        <LobbyInvite lobby={lobby}>
          <OwnerButton does="newCode" />
        </LobbyInvite>
        <Members people={people?.members ?? []} madeUp={madeUp} />
        <SettingsForms settings={settings} />
        <Owners lobby={lobby} />
        <Fold heading={t("club.give_up")}>
          <p>{t("club.give_up.about")}</p>
          <OwnerButton does="giveUp" onDone={() => go(lobbyPath(name), { replace: true })} />
        </Fold>
      </div>
    </>
  );
}
