/** @import { Reply } from "../../../client/api.js" */
/** @import { Advice, ListedChallenge, TotalAnswers } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { CHALLENGE } from "../../../client/protocol.js";
import { timeNow } from "../../../client/storage/clock.js";
import { DAY_SECONDS, dayAfter, secondsUntilEndOf } from "../../../parts/challenge/closing.js";
import { ActionButton, useAction } from "../../../ui/actions.jsx";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { Problem } from "../../../ui/forms.jsx";
import { dayAndTime, number, numberList, t } from "../../../ui/text/translate.js";
import "./SetPractice.css";

/**
 * Only one that has just been set has `helpFrom`, which says whose step of help it took.
 * @typedef {Pick<ListedChallenge, "code" | "practise" | "closes_at" | "helper">
 *   & {helpFrom?: "homework" | "lobby"}} Practice
 */

/** A picked roll has two dice, which can't make 1. */
const canBePicked = (/** @type {number} */ total) => total > 1;

/**
 * Sets homework until the end of the day a week from now. If the same is open already, that is the
 * answer, so that neither a second tap nor a lost reply sets it twice.
 * @param {HostedLobby} lobby
 * @param {number[]} practise In order.
 * @returns {Promise<Reply<Practice>>}
 */
async function setPractice({ name, settings }, practise) {
  const listed = await api("GET /api/lobbies/{name}/challenges", { name });
  if (listed.refusal) return listed;
  const homework = listed.answer.challenges.filter(({ is_homework }) => is_homework);
  const same = homework.find((each) => !each.closed && String(each.practise) === String(practise));
  if (same) return { answer: same };
  const [latest] = homework.sort((a, b) => b.made_at - a.made_at);
  const { helper } = latest ?? settings;
  const now = timeNow();
  const lastDay = dayAfter(CHALLENGE.usualSeconds / DAY_SECONDS, now);
  const seconds = secondsUntilEndOf(lastDay, now) ?? CHALLENGE.usualSeconds;
  const title = t("practice.title", { totals: numberList(practise) });
  const made = await api("POST /api/challenges", {
    body: { lobby: name, title, practise, seconds, helper },
  });
  if (made.refusal) return made;
  const closes_at = now.getTime() + 1000 * seconds;
  const helpFrom = latest ? "homework" : "lobby";
  return { answer: { code: made.answer.code, practise, closes_at, helper, helpFrom } };
}

/**
 * One tap sets homework on the totals that a grid advises, or on any one of its totals.
 * @param {{lobby: HostedLobby, advice: Advice, totals: TotalAnswers[], isOneChilds?: boolean}} props
 */
export function SetPractice({ lobby, advice, totals, isOneChilds }) {
  const [done, setDone] = useState(/** @type {Practice | "withdrawn" | undefined} */ (undefined));
  const weak = advice.practise.filter(canBePicked).sort((a, b) => a - b);
  const { run, busy, problem } = useAction(async (/** @type {number[]} */ practise) => {
    const { answer, refusal } = await setPractice(lobby, practise);
    setDone(answer);
    return refusal;
  });

  /** @param {string} code */
  async function withdraw(code) {
    const { refusal } = await api("POST /api/challenges/{code}/closing", { code });
    return refusal ?? setDone("withdrawn");
  }

  /** @param {Practice} practice */
  function newsOf({ practise, closes_at, helper, helpFrom }) {
    const facts = { totals: numberList(practise), time: dayAndTime(closes_at) };
    if (!helpFrom) return t("practice.already", facts);
    const help = t(`practice.help.${helpFrom}`, { step: t(`helper.${helper}`) });
    return `${t("practice.set", facts)} ${help}`;
  }

  return (
    <section class="stack set-practice" aria-label={t("practice.heading")}>
      <h2>{t("practice.heading")}</h2>
      <div class="practice-totals">
        {weak.length > 0 && (
          <Button
            label={t("practice.go", { totals: numberList(weak) })}
            emoji="🎒"
            look="primary"
            busy={busy}
            onClick={() => run(weak)}
          />
        )}
        {totals
          .map(({ total }) => total)
          .filter(canBePicked)
          .map((total) => (
            <Button
              key={total}
              label={number(total)}
              aria-label={t("practice.go.one", { total })}
              busy={busy}
              onClick={() => run([total])}
            />
          ))}
      </div>
      <small class="soft">
        {t("practice.about")} {isOneChilds && t("practice.about.child")}
      </small>
      <Problem text={problem} />
      <p role="status" class={done ? "notice" : "spoken"}>
        {done && (done === "withdrawn" ? t("practice.withdrawn") : newsOf(done))}
      </p>
      {done && done !== "withdrawn" && (
        <div class="button-row">
          <LinkButton to={lobbyPath(lobby.name, "host")} label={t("practice.see")} />
          {done.helpFrom && (
            <ActionButton label={t("undo.go")} action={() => withdraw(done.code)} />
          )}
        </div>
      )}
    </section>
  );
}
