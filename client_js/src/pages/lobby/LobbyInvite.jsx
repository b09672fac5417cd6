/** @import { ComponentChildren } from "preact" */
/** @import { OpenLobby } from "./LobbyFrame.jsx" */
import { api } from "../../client/api.js";
import { lobbyPath, withCode } from "../../client/links.js";
import { sharedUrl } from "../../client/site.js";
import { Invite } from "../../parts/invite/Invite.jsx";
import { LinkField } from "../../parts/invite/link.jsx";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { Card } from "../../ui/cards.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * Only owners know a lobby's code, so only they can invite people to a private one.
 * @param {{lobby: OpenLobby, open?: boolean, children?: ComponentChildren}} props
 */
export function LobbyInvite({ lobby: { name, settings, code }, open, children }) {
  if (settings && !settings.public && !code) return null;
  const path = withCode(lobbyPath(name), code);
  return (
    <Invite
      path={path}
      title={settings?.title ?? name}
      code={code}
      codeLabel={t("door.code")}
      open={open}
    >
      {children}
    </Invite>
  );
}

/** @param {OpenLobby} lobby Loads the details that only an owner may read, and no socket sends. */
export function useOwnedLobby(lobby) {
  const { name, revision, code, lost } = lobby;
  const load = () => api("GET /api/lobbies/{name}", { name });
  const answer = usePolled(isOwn(lobby) && name, load, { version: [revision, code, lost] });
  return answer && "code" in answer ? answer : null;
}

/**
 * For the owners of a lobby that an upgrade made private, whose old link lets nobody new in.
 * @param {{owned: ReturnType<typeof useOwnedLobby>}} props
 */
export function NewLinkNotice({ owned }) {
  if (!owned?.link_changed) return null;
  const link = sharedUrl(withCode(lobbyPath(owned.name), owned.code));
  return (
    <Card heading={t("lobby.new_link")}>
      <p class="notice">{t("lobby.new_link.why")}</p>
      <LinkField label={t("lobby.new_link.label")} link={link} />
    </Card>
  );
}
