/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { Visit } from "../use_visit.js" */
import { useId, useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { NAMELESS } from "../../../client/protocol.js";
import { sharedUrl } from "../../../client/site.js";
import { commitmentSeenAt, noteCommitment } from "../../../client/storage/dice.js";
import { currentPerson, usePeople } from "../../../client/storage/people.js";
import { sharedCommitment } from "../../../parts/dice_check/check.js";
import { LinkField, OnlyHere } from "../../../parts/invite/link.jsx";
import { getReady } from "../../../parts/person/admission.js";
import { useAction } from "../../../ui/actions.jsx";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { Notice } from "../../../ui/cards.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { Toast } from "../../../ui/Toast.jsx";
import { isNameless, isolated } from "../../../ui/text/names.js";
import { refusalText } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";

/** @param {Refusal} refusal The review overlooks a move by the clock that made no difference. */
const explain = (refusal) =>
  refusal.code === "not_allowed" && !refusal.reason ? t("beat.aided") : refusalText(refusal);

/**
 * Makes a challenge of a match alone, and shares its link, in one tap. The link is shown too, since
 * a browser may no longer let the page share or copy once the server has answered.
 * @param {{visit: Visit, look?: string}} props
 */
export function BeatMyScore({ visit: { table, homeLobby }, look }) {
  const { current } = usePeople();
  const noteId = useId();
  const [code, setCode] = useState("");
  const [givenName, setGivenName] = useState("");
  // The form stays once they have a name, so that they can mend a slip.
  const [wasNameless] = useState(!current.name);
  const { run, busy, problem, dismiss } = useAction(share, { explain });

  /** Asking again gives the same challenge, under the name that they have by then. */
  function make() {
    // The seat's default name is in this page's language, where the server would take it for real.
    const noName = isNameless(table.seats[0]?.name ?? "") ? NAMELESS : undefined;
    const name = (!homeLobby.givesNames && currentPerson().name) || noName;
    return api("POST /api/challenges", { body: { table: table.code, name } });
  }

  async function share() {
    const { answer, refusal } = await make();
    setCode(answer?.code ?? "");
    // The challenge's dice check can then rest on what this browser saw before the match.
    const commitment = sharedCommitment(table, commitmentSeenAt(table.code) ?? "");
    if (answer && commitment) noteCommitment({ code: answer.code, commitment }, table.code);
    return refusal;
  }

  /** @param {string} name */
  async function rename(name) {
    const refusal = (await getReady(current, name)) ?? (await make()).refusal;
    if (!refusal) setGivenName(name);
    return refusal;
  }

  const asksName = wasNameless && !homeLobby.givesNames;
  const total = table.standings[0]?.total ?? 0;
  const label = t("beat.heading");
  return (
    <>
      <Button
        emoji="🏆"
        look={look}
        busy={busy}
        aria-describedby={noteId}
        data-weighty
        onClick={run}
      >
        <span class="with-note">
          {label}
          <small id={noteId} aria-hidden="true">
            {t("beat.note")}
          </small>
        </span>
      </Button>
      {problem && <Toast onDismiss={dismiss}>{problem}</Toast>}
      {code && (
        <Dialog heading={label} asks onClose={() => setCode("")}>
          <p>{t("beat.about", { total })}</p>
          {asksName && (
            <NameForm
              label={t("beat.name")}
              action={t("app.ok")}
              initial={givenName}
              quiet
              onName={rename}
            />
          )}
          {givenName && <Notice text={t("beat.named", { name: isolated(givenName) })} />}
          <LinkField
            label={t("invite.link")}
            link={sharedUrl(`c/${code}`)}
            title={label}
            text={t("beat.message", { total })}
            sendsAtOnce
          />
          <OnlyHere />
          <LinkButton to={`c/${code}`} label={t("beat.open")} />
        </Dialog>
      )}
    </>
  );
}
