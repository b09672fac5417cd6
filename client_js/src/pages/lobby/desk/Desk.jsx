/** @import { Bans as BanList, Members as MemberList, OwnedLobby } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../use_owner_requests.js" */
import { lobbyPath } from "../../../client/links.js";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { go } from "../../../ui/navigation.js";
import { Toast } from "../../../ui/Toast.jsx";
import { t } from "../../../ui/text/translate.js";
import { Clubhouse } from "../Clubhouse.jsx";
import { LobbyInvite } from "../LobbyInvite.jsx";
import { NewLinkNotice } from "../NewLinkNotice.jsx";
import { PartyForAll } from "../PartyForAll.jsx";
import { useOwnerAnswer } from "../use_owner_answer.js";
import { useOwnerRequests } from "../use_owner_requests.js";
import { Bans } from "./Bans.jsx";
import { Games } from "./Games.jsx";
import { Latches } from "./Latches.jsx";
import { Members } from "./Members.jsx";
import { Owners } from "./Owners.jsx";
import { People } from "./People.jsx";
import { RulesForm } from "./RulesForm.jsx";
import { SignForm } from "./SignForm.jsx";
import { usePresent } from "./use_present.js";
import { Waiting } from "./Waiting.jsx";

const WHY_UNLISTED = /** @type {const} */ ({
  name: "club.unlisted.name",
  blocked: "club.unlisted.blocked",
  no_directory: "club.unlisted.no_directory",
});

/** @param {{lobby: HostedLobby}} props */
export function Desk({ lobby }) {
  const { name, settings } = lobby;
  const madeUp = settings.names === "made_up";
  const { act, problem, dismiss } = useOwnerRequests(name);
  /** @type {OwnedLobby | null} */
  const owned = useOwnerAnswer(lobby, "");
  const bans = /** @type {BanList | null} */ (useOwnerAnswer(lobby, "/bans"))?.bans ?? [];
  // A newcomer doesn't change the lobby's revision, but does come to be here.
  const inside = lobby.people?.flatMap(({ player, standing }) => (standing ? [] : player)).join();
  const listed = /** @type {MemberList | null} */ (useOwnerAnswer(lobby, "/members", inside));
  const rows = listed?.members ?? [];
  const present = usePresent(lobby, rows).filter(
    ({ player, standing }) => standing !== "banned" && !bans.some((ban) => ban.player === player),
  );
  const members = rows
    .filter(({ player }) => !lobby.owners.includes(player))
    .map(
      ({ player, name }) =>
        present.find((person) => person.player === player) ?? {
          player,
          name,
          standing: null,
          masked: false,
        },
    );

  async function giveUp() {
    if (await act("DELETE", "")) go(lobbyPath(name), { replace: true });
  }

  return (
    <Clubhouse lobby={lobby} view="host">
      <div class="stack">
        <NewLinkNotice owned={owned} />
        <Waiting people={present.filter(({ standing }) => standing === "waiting")} act={act} />
        <People
          people={present.filter(({ standing }) => standing !== "waiting")}
          madeUp={madeUp}
          act={act}
        >
          <PartyForAll name={name} title={settings.title} large />
        </People>
        <Latches settings={settings} act={act} />
        {settings.public && owned?.unlisted && (
          <p class="notice" role="status">
            {t(WHY_UNLISTED[owned.unlisted])}
          </p>
        )}
        <Games lobby={lobby} act={act} />
        <Bans bans={bans} act={act} />
      </div>
      <div class="stack">
        <LobbyInvite lobby={lobby}>
          <ConfirmButton
            action={t("club.new_code")}
            warning={t("club.new_code.sure")}
            onYes={() => act("POST", "/code")}
          />
        </LobbyInvite>
        <Members members={members} madeUp={madeUp} act={act} />
        <RulesForm settings={settings} act={act} />
        <SignForm settings={settings} act={act} />
        <Owners lobby={lobby} act={act} />
        <Fold heading={t("club.give_up")}>
          <p>{t("club.give_up.about")}</p>
          <ConfirmButton
            action={t("club.give_up.go")}
            warning={t("club.give_up.sure")}
            onYes={giveUp}
          />
        </Fold>
      </div>
      {problem && <Toast text={problem} onDismiss={dismiss} />}
    </Clubhouse>
  );
}
