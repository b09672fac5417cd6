/** @import { ComponentChildren } from "preact" */
/** @import { Reply } from "../../client/api.js" */
/** @import { GivenKey } from "../../parts/keys/given_key.js" */
/** @import { Arrival } from "./membership.js" */
import { useEffect, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { isKey } from "../../client/codes.js";
import { SIGN_IN } from "../../client/links.js";
import { KEY_LENGTHS } from "../../client/protocol.js";
import { randomHex } from "../../client/storage/people.js";
import { giveKey } from "../../parts/keys/given_key.js";
import { CardPicture } from "../../parts/person/CardPicture.jsx";
import { Button } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { Awaited, isTemporary, useLoaded, useRetries } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { signInByCard } from "./membership.js";

/**
 * The page starts afresh when it finds that the last child has been signed out, and must not then
 * sign this one in twice.
 * @type {WeakMap<GivenKey, Promise<Reply<Arrival | null>>>}
 */
const underWay = new WeakMap();

/**
 * Only a lasting key in a link can be a scanned card.
 * @param {GivenKey | null} given
 * @returns {given is GivenKey}
 */
export const mayBeCard = (given) =>
  Boolean(given?.isFromLink && isKey(given.key) && given.key.length === KEY_LENGTHS[1]);

/** @type {(key: string) => Promise<Reply<Arrival | null>>} Null if it is no card. */
async function scan(key) {
  const request = { secret: randomHex(), body: { key } };
  const { answer, refusal } = await api("POST /api/me/cards", request);
  if (refusal) return { refusal };
  return answer.player ? signInByCard(key, answer.player) : { answer: null };
}

/** @param {GivenKey} given */
function scanOnce(given) {
  const scanning = underWay.get(given) ?? scan(given.key).finally(() => underWay.delete(given));
  underWay.set(given, scanning);
  return scanning;
}

/**
 * Signs a card's holder in with no press, since they may not be able to read. Any other key gets
 * the `children`, which wait for one.
 * @param {{given: GivenKey, onArrive: (arrival: Arrival) => void, children: ComponentChildren}} props
 */
export function ScannedCard({ given, onArrive, children }) {
  const { answer, refusal, retry } = useLoaded(given.key, () => scanOnce(given));
  const [wantsForm, setWantsForm] = useState(false);
  useRetries(isTemporary(refusal) && refusal, retry);
  useEffect(() => void (answer && onArrive(answer)), [answer]);
  // A card that is left here must not sign its holder in when someone next opens this page.
  useEffect(() => () => void (location.hash !== SIGN_IN && giveKey(null)), []);
  if (wantsForm || answer === null || refusal?.reason === "mistyped") return children;
  if (refusal?.reason !== "wrong_key") {
    return (
      <div class="board stack narrow">
        <CardPicture />
        <Awaited refusal={refusal} retry={retry} />
      </div>
    );
  }
  return (
    <div class="board stack narrow animal-door">
      <FocusedHeading text={t("pupil.old_card")} />
      <CardPicture isOld />
      <p>{t("pupil.old_card.why")}</p>
      <Button label={t("pupil.old_card.other")} look="quiet" onClick={() => setWantsForm(true)} />
    </div>
  );
}
