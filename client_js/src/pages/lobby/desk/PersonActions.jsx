/** @import { Person } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */
import { Button } from "../../../ui/Button.jsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * What an owner can do about one person.
 * @param {{person: Person, called: string, madeUp: boolean, act: Act, onDone: () => void}} props
 *   Where names are `madeUp`, a replacement would be the name that they have.
 */
export function PersonActions({ person, called, madeUp, act, onDone }) {
  const { player, name, standing, masked } = person;
  /** @type {(...request: Parameters<Act>) => () => Promise<void>} */
  const asking =
    (...request) =>
    async () => {
      if (await act(...request)) onDone();
    };

  return (
    <div class="club-row club-person">
      <div>
        <b>
          <bdi>{called}</bdi>
        </b>
        {masked && <small class="soft">{t("club.masked.about")}</small>}
      </div>
      {masked && (
        <Button label={t("club.allow")} onClick={asking("POST", "/allowed", { player, name })} />
      )}
      {name && !madeUp && (
        <ConfirmButton
          action={t("club.rename")}
          warning={t("club.rename.sure", { name })}
          onYes={asking("POST", "/renames", { player })}
        />
      )}
      {!standing && (
        <ConfirmButton
          action={t("club.remove")}
          warning={t("club.remove.sure", { name: called })}
          onYes={asking("DELETE", `/members/${player}`)}
        />
      )}
      <ConfirmButton
        action={t("club.ban")}
        warning={t("club.ban.sure", { name: called })}
        onYes={asking("POST", "/bans", { player, name })}
      />
    </div>
  );
}
