/** @import { WordChoice } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useAnswer, useDeed } from "./asking.jsx";

/** @param {Parameters<typeof refusalText>[0]} refusal */
function explain(refusal) {
  if (refusal.reason === "too_many_words") return t("words.full");
  return refusal.code === "bad_message" ? t("words.not_a_word") : refusalText(refusal);
}

/** The words that admins mask or allow, on top of the server's own lists. */
export function Words() {
  const loaded = useAnswer("GET /api/admin/words", {});
  const deed = useDeed();
  const [typed, setTyped] = useState("");

  /** @param {WordChoice} body */
  async function send(body) {
    const { answer, refusal } = await deed("POST /api/admin/words", { body });
    if (answer && body.among) setTyped("");
    return refusal;
  }

  const { run, problem } = useAction(send, { explain, overlaps: true });
  return (
    <Card heading={t("words.heading")}>
      <p class="soft">{t("words.about")}</p>
      <Form class="stack" onSubmit={() => run({ word: typed, among: "masked" })}>
        <TextField label={t("words.word")} value={typed} onChange={setTyped} autocapitalize="off" />
        <div class="button-row">
          <Button type="submit" label={t("words.mask")} />
          <Button label={t("words.allow")} onClick={() => run({ word: typed, among: "allowed" })} />
        </div>
      </Form>
      <Problem text={problem} />
      <Awaited {...loaded} />
      {
        /** @type {const} */ (["masked", "allowed"]).map((among) => {
          const listed = [...(loaded.answer?.[among] ?? [])].reverse();
          if (listed.length === 0) return null;
          return (
            <div key={among}>
              <h3>{t(`words.${among}`)}</h3>
              <ul class="admin-rows">
                {listed.map((word) => (
                  <li key={word}>
                    <bdi translate={false}>{word}</bdi>
                    <Button label={t("words.forget")} onClick={() => run({ word, among: null })} />
                  </li>
                ))}
              </ul>
            </div>
          );
        })
      }
    </Card>
  );
}
