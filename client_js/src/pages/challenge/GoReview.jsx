/** @import { ComponentChildren } from "preact" */
/** @import { Challenge, Rules } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { isForChildren } from "../../client/game/rules.js";
import { currentPerson } from "../../client/storage/people.js";
import { Button } from "../../ui/Button.jsx";
import { useApi } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * A button that shows how a go was played, and loads nothing until then. A child's go has none.
 * @param {{rules: Rules, challenge?: Challenge, children: ComponentChildren}} props
 */
export function GoReview({ rules, challenge, children }) {
  const [isOpen, setOpen] = useState(false);
  if (useIsChildsGo(rules, challenge)) return null;
  return (
    <>
      <Button
        label={t("review.heading")}
        emoji="🔍"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && children}
    </>
  );
}

/**
 * It is true until a lobby has said otherwise. A club's regulars have cards as pupils do, so only
 * the lobby that made the card can tell them apart.
 * @param {Rules} rules
 * @param {Challenge} [challenge]
 */
function useIsChildsGo(rules, challenge) {
  const isPlain = isForChildren(rules) || Boolean(challenge?.is_homework);
  const isInClass = useMayBeClass(!isPlain && challenge?.lobby);
  const isPupil = useMayBeClass(!isPlain && currentPerson().roster);
  return isPlain || isInClass || isPupil;
}

/** @param {string | false | null | undefined} name A hosted lobby's, if there is one to ask. */
function useMayBeClass(name) {
  const door = useApi("GET /api/lobbies/{name}/door", name ? { name } : null, { retries: true });
  const sign = door.answer;
  return Boolean(name) && (!sign || sign.names === "made_up" || Boolean(sign.has_pupils));
}
