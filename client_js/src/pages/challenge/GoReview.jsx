/** @import { ComponentChildren } from "preact" */
/** @import { Challenge, Rules } from "../../client/protocol.js" */

import { useState } from "preact/hooks";
import { currentPerson } from "../../client/storage/people.js";
import { useIsChildsGame } from "../../parts/person/use_childs_game.js";
import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * A button that shows how a go was played, and loads nothing until then. A child's go has none.
 * @param {{rules: Rules, challenge?: Challenge, children: ComponentChildren}} props
 */
export function GoReview({ rules, challenge, children }) {
  const [isOpen, setOpen] = useState(false);
  const isChildsGame = useIsChildsGame(rules, { hosted: challenge?.lobby }, currentPerson());
  if (isChildsGame) return null;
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
