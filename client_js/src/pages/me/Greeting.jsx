/** @import { Arrival } from "./membership.js" */
import { ME_PATH } from "../../client/links.js";
import { choosePerson } from "../../client/storage/people.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { explain } from "./explain.js";
import { landingOf } from "./landing.js";
import { forget } from "./membership.js";
import { PersonCard } from "./PersonCard.jsx";
import { SameQuestion } from "./SameQuestion.jsx";

/**
 * Shows who has just signed in, since a link or a file may be somebody else's.
 * @param {{arrival: Arrival, onLeave: (path: string) => void}} props
 */
export function Greeting({ arrival: { person, me, isNewHere, before, twin }, onLeave }) {
  const goOn = async () => onLeave(await landingOf(me));

  async function undo() {
    const refusal = isNewHere ? await forget(person) : undefined;
    if (refusal) return refusal;
    choosePerson(before);
    onLeave(ME_PATH);
  }

  const { run, busy, problem } = useAction(undo, { explain });
  return (
    <div class="card narrow">
      <FocusedHeading text={t("me.greeting")} />
      <PersonCard me={me} />
      {twin ? (
        <SameQuestion person={person} other={twin} onAnswered={goOn} />
      ) : (
        <Button emoji="✅" label={t("me.greeting.go")} look="primary large" onClick={goOn} />
      )}
      <Button label={t("me.greeting.undo")} look="quiet" busy={busy} onClick={run} />
      <Problem text={problem} />
    </div>
  );
}
