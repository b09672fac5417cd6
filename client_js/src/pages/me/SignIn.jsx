/** @import { Reply } from "../../client/api.js" */
/** @import { GivenKey } from "../../parts/keys/given_key.js" */
/** @import { Failure } from "../../ui/actions.jsx" */
/** @import { Arrival } from "./membership.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isKey, keyIn, spacedCode } from "../../client/codes.js";
import { SIGN_IN } from "../../client/links.js";
import { ANIMALS, COLOURS } from "../../client/protocol.js";
import { currentPerson, dropPerson, isLooker, signIns } from "../../client/storage/people.js";
import { giveKey } from "../../parts/keys/given_key.js";
import { PersonPicture } from "../../parts/person/PersonPicture.jsx";
import { ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { explain } from "./explain.js";
import { comeBack, signIn, signInWith } from "./membership.js";
import { readPlayerFile } from "./parcel.js";

/** For someone whom the server doesn't keep. */
const Invitation = () => (
  <div class="board me-invitation">
    <p>
      {COLOURS.slice(0, 4).map((colour, index) => (
        <PersonPicture key={colour} picture={{ colour, emoji: ANIMALS[index] }} />
      ))}
    </p>
    <h2>{t("me.new")}</h2>
    <p>{t("me.new.about")}</p>
    <LinkButton to="" emoji="🎲" label={t("me.play")} look="primary large" />
  </div>
);

/** @type {(file: File) => Promise<Reply<Arrival> | (() => string)>} Or says what is wrong with it. */
async function load(file) {
  const { belongings, key = "", flaw } = await readPlayerFile(file);
  if (flaw) return () => t(`me.flaw.${flaw}`, { file: file.name });
  const reply = await (belongings ? signInWith(belongings) : signIn(key));
  const isSignedOut = reply.refusal?.reason === "signed_out";
  return isSignedOut ? () => t("me.flaw.signed_out", { file: file.name }) : reply;
}

/**
 * A link's key waits for a press. A scanner's preview would otherwise spend it, and any site could
 * change who is playing here.
 * @param {{given: GivenKey | null, isAsked: boolean, onBusy: (isBusy: boolean) => void,
 *   onArrive: (arrival: Arrival, mustGreet: boolean) => Promise<void>}} props
 */
export function SignIn({ given, isAsked, onBusy, onArrive }) {
  const [typed, setTyped] = useState("");
  const current = currentPerson();
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @type {(ask: () => Promise<Reply<Arrival> | (() => string)>, mustGreet: boolean) => Promise<Failure>} */
  async function enter(ask, mustGreet) {
    onBusy(true);
    const reply = await ask();
    if (typeof reply !== "function" && reply.answer) await onArrive(reply.answer, mustGreet);
    onBusy(false);
    return typeof reply === "function" ? reply : reply.refusal;
  }

  const { run, busy, problem } = useAction(enter, { explain });

  /** @param {string} text */
  function submit(text) {
    const key = keyIn(text) ?? "";
    const isFromLink = Boolean(given?.isFromLink) || text.includes("#");
    run(async () => (isKey(key) ? signIn(key) : () => t("join.bad_key")), isFromLink);
  }

  /** @param {HTMLInputElement} input */
  async function pick(input) {
    const file = input.files?.[0];
    if (file) await run(() => load(file), true);
    // Cleared, or picking the same file again would not count as a change.
    input.value = "";
  }

  useLayoutEffect(() => {
    if (!given) return;
    setTyped(spacedCode(given.key));
    if (given.isFromLink) return;
    giveKey(null);
    submit(given.key);
  }, [given]);
  // The page starts afresh if its cookie brings people back, and the key must outlast that.
  useEffect(() => () => void (location.hash !== SIGN_IN && giveKey(null)), []);

  return (
    <div class="narrow stack">
      {!isAsked && <Invitation />}
      <Card heading={t("me.sign_in.heading")}>
        <p class="soft">{t(given?.isFromLink ? "me.sign_in.link" : "me.sign_in.how")}</p>
        <Form class="stack" onSubmit={() => submit(typed)}>
          <TextField
            label={t("me.sign_in.key")}
            value={typed}
            focus={isAsked && !given}
            placeholder="BCDF-2345-HJKM"
            autocapitalize="characters"
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            onChange={setTyped}
          />
          <Button
            label={t("me.sign_in")}
            type="submit"
            look={isAsked ? "primary" : ""}
            busy={busy}
          />
        </Form>
        <Problem text={problem} />
        <Button label={t("me.file.load")} look="quiet" onClick={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      </Card>
      {signIns()
        .filter(({ isAside }) => isAside)
        .map((teacher) => (
          <ConfirmButton
            key={teacher.secret}
            action={t("pupil.teacher_back", { name: teacher.name || t("pupil.teacher") })}
            warning={t("pupil.teacher_back.sure")}
            onYes={() => run(() => comeBack(teacher), false)}
          />
        ))}
      {!isAsked && !current.player && !isLooker(current) && (
        <Button label={t("me.forget")} look="quiet" onClick={() => dropPerson(current.secret)} />
      )}
    </div>
  );
}
