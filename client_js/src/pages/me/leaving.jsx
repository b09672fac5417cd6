// The two ways to leave: this device forgets a person, or the server erases them.
/** @import { Me } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { lobbyPath } from "../../client/links.js";
import { LastingKey } from "../../parts/keys/LastingKey.jsx";
import { unsavedKey } from "../../parts/keys/lasting_key.js";
import { ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { explain } from "./explain.js";
import { dropErased, forget, signInsOf } from "./membership.js";
import { PersonCard } from "./PersonCard.jsx";

/** @typedef {{person: LocalPerson, me: Me, onGone: (farewell: string) => void}} Leaving */

/** @param {Leaving} props */
export function EraseButton({ person, me, onGone }) {
  const [isLastOwner, setLastOwner] = useState(false);

  async function erase() {
    const { refusal } = await api("DELETE /api/me", { secret: person.secret });
    setLastOwner(refusal?.reason === "last_owner");
    if (refusal) return refusal;
    onGone(t("me.erased"));
    await dropErased(person);
  }

  const { run, problem } = useAction(erase, { explain });
  const owned = isLastOwner ? me.lobbies.filter(({ is_owner }) => is_owner) : [];
  return (
    <>
      <ConfirmButton
        action={t("me.erase")}
        warning={t("me.erase.sure")}
        yes={t("me.erase.yes")}
        onYes={run}
      />
      <Problem text={problem} />
      {owned.map(({ name, title }) => (
        <LinkButton
          key={name}
          to={lobbyPath(name, "host")}
          label={t("lobby.visit", { name: title })}
        />
      ))}
    </>
  );
}

/**
 * Signs this device out. On a person's last device, it first sees that they have a way back in.
 * @param {Leaving & {onChange: () => void, onCancel: () => void}} props
 */
export function Forgetting({ person, me, onGone, onChange, onCancel }) {
  async function signOut() {
    const refusal = await forget(person);
    if (refusal) onChange();
    return refusal ?? onGone(t("me.forgotten"));
  }

  const { run, busy, problem } = useAction(signOut, { explain });
  const isLast = me.devices.length <= signInsOf(me).length;
  const wouldBeLost = isLast && !me.has_lasting_key;
  const isKeyUnsaved = isLast && unsavedKey().key;
  const last = wouldBeLost ? "me.refused.last_device" : "me.forget.by_key";
  return (
    <div class="card narrow">
      <FocusedHeading text={t("me.forget.heading")} />
      <PersonCard me={me} />
      <p class={isLast ? "notice" : undefined}>{t(isLast ? last : "me.forget.about")}</p>
      {isLast && <LastingKey me={me} />}
      {wouldBeLost && <EraseButton person={person} me={me} onGone={onGone} />}
      <div class="button-row">
        <Button label={t("confirm.no")} onClick={onCancel} />
        {!wouldBeLost && !isKeyUnsaved && (
          <Button label={t("me.forget.yes")} busy={busy} data-weighty onClick={run} />
        )}
      </div>
      <Problem text={problem} />
    </div>
  );
}

/**
 * All that someone on a roster can do about themselves. The rest is for their lobby's owners, unless
 * that lobby has gone.
 * @param {Leaving} props
 */
export function OnRoster({ person, me, onGone }) {
  const { run, problem } = useAction(() => forget(person), { explain });
  const hasLobby = me.lobbies.some(({ name }) => name === me.roster);
  return (
    <div class="card narrow">
      <p class="soft">{t("pupil.kept_by_owners")}</p>
      <ConfirmButton action={t("me.forget")} warning={t("pupil.forget.sure")} onYes={run} />
      <Problem text={problem} />
      {!hasLobby && <EraseButton person={person} me={me} onGone={onGone} />}
    </div>
  );
}

/**
 * Without it, the page of the next person on this device would appear under the same finger.
 * @param {{text: string}} props
 */
export const Farewell = ({ text }) => (
  <div class="card narrow">
    <FocusedHeading text={text} />
    <LinkButton to="" label={t("missing.home")} look="primary" />
  </div>
);
