// A person's lasting key, wherever it is offered.
/** @import { Me } from "../../client/protocol.js" */
import { ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { FocusedHeading, Fold } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { useMe } from "../person/use_me.js";
import { KeyCard } from "./KeyCard.jsx";
import { makeLastingKey, putKeyAway, unsavedKey } from "./lasting_key.js";

/**
 * The key that has just been made, or else the way to make one.
 * @param {{me: Me | undefined, about?: string}} props Until `me` is known, a new key may replace an old one.
 */
export function LastingKey({ me, about = t("key.about") }) {
  const { key, isNewOwner } = unsavedKey();
  const { run, busy, problem } = useAction(() => makeLastingKey());
  if (key) return <KeyCard lastingKey={key} isUnasked={isNewOwner} onDone={putKeyAway} />;
  const isFirst = me && !me.has_lasting_key;
  return (
    <>
      <p class="soft">{me?.has_lasting_key ? t("key.have") : about}</p>
      {isFirst ? (
        <Button label={t("key.make")} busy={busy} onClick={run} />
      ) : (
        <ConfirmButton action={t("key.replace")} warning={t("key.replace.sure")} onYes={run} />
      )}
      <Problem text={problem} />
    </>
  );
}

const CurrentKey = () => <LastingKey me={useMe({ version: unsavedKey().key })} />;

/** Heads a lobby's pages for someone who has just become its owner. */
export function NewOwnersKey() {
  const { key, isNewOwner } = unsavedKey();
  if (!isNewOwner) return null;
  return (
    <section class="card new-owners-key" aria-label={t("key.heading")}>
      <FocusedHeading text={t("key.owner")} />
      <CurrentKey />
      {!key && <Button label={t("app.ok")} onClick={putKeyAway} />}
    </section>
  );
}

/** Where an owner finds it on any later day. */
export const OwnersKey = () =>
  unsavedKey().isNewOwner ? null : (
    <Fold heading={t("key.heading")}>
      <CurrentKey />
    </Fold>
  );
