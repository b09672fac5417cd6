/** @import { LocalPerson } from "../../client/storage/people.js" */
/** @import { Failure } from "../../ui/actions.jsx" */
import { useState } from "preact/hooks";
import { currentPerson, isLooker, usePeople } from "../../client/storage/people.js";
import { NameForm } from "../../ui/NameForm.jsx";
import { t } from "../../ui/text/translate.js";
import { WhoIsPlaying } from "./WhoIsPlaying.jsx";

/** @typedef {{typed: string, answer: (person?: LocalPerson) => void}} Question */

/**
 * Asks the current person's name. Whoever types another over it is more likely the next child at
 * the tablet than the same one, so they are asked who they are. `onName` is given that person, and
 * the name unless they are someone else who has one already.
 * @param {Omit<Parameters<typeof NameForm>[0], "onName" | "initial">
 *   & {onName: (person: LocalPerson, name?: string) => Promise<Failure>}} props
 */
export function OwnNameForm({ onName, ...form }) {
  const { current } = usePeople();
  const [question, setQuestion] = useState(/** @type {Question | null} */ (null));

  /** @param {string} typed */
  async function submit(typed) {
    const own = currentPerson();
    if (!own.name || own.name.toLowerCase() === typed.toLowerCase()) return onName(own, typed);
    /** @type {LocalPerson | undefined} */
    const chosen = await new Promise((answer) => setQuestion({ typed, answer }));
    setQuestion(null);
    if (!chosen) return () => t("who.heading");
    return onName(chosen, isLooker(chosen) || chosen.secret === own.secret ? typed : undefined);
  }

  const renamed = { ...current, name: t("who.renamed", { name: current.name }) };
  return (
    <>
      <NameForm key={current.secret} initial={current.name} onName={submit} {...form} />
      {question && (
        <WhoIsPlaying
          newName={question.typed}
          shownAs={({ secret }) =>
            secret === current.secret && !current.roster ? renamed : undefined
          }
          onChoose={question.answer}
          onClose={() => question.answer()}
        />
      )}
    </>
  );
}
