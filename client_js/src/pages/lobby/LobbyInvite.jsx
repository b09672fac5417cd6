/** @import { ComponentChildren } from "preact" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */

import { lobbyPath, withCode } from "../../client/links.js";
import { Invite } from "../../parts/invite/Invite.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * Only owners know a lobby's code, so only they can invite people to a private one.
 * @param {{lobby: Lobby & {name: string}, children?: ComponentChildren}} props
 */
export function LobbyInvite({ lobby: { name, settings, code }, children }) {
  if (settings && !settings.public && !code) return null;
  return (
    <Invite
      path={withCode(lobbyPath(name), code)}
      title={settings?.title ?? name}
      code={code ?? undefined}
      codeLabel={t("door.code")}
      open
    >
      {children}
    </Invite>
  );
}
