/** @import { Flaggable } from "./flaggable.js" */
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { site } from "../../client/site.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Problem } from "../../ui/forms.jsx";
import { isolated } from "../../ui/text/names.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import "./FlagDialog.css";

const PICTURES = { name: "🙂", title: "🎲", lobby: "🏠" };

/**
 * It has a root of its own, so that it stays as it is while the game beneath changes or goes.
 * @param {Flaggable[]} choices
 */
export function openFlagDialog(choices) {
  const root = document.body.appendChild(document.createElement("div"));
  function close() {
    render(null, root);
    root.remove();
  }
  render(<FlagDialog choices={choices} onClose={close} />, root);
}

/** @param {Flaggable} choice */
async function send({ kind, body, seat = 0 }) {
  let { code = "", player } = body;
  if (kind === "name" && !player) {
    const { answer, refusal } = await api("GET /api/parties/{code}", { code });
    if (refusal) return refusal;
    player = answer.party.players[seat]?.player;
    // With no player, the report would be of the party's title.
    if (!player) return () => t("error.not_allowed");
  }
  return (await api("POST /api/reports", { body: { ...body, player } })).refusal;
}

/** @param {{choices: Flaggable[], onClose: () => void}} props */
function FlagDialog({ choices, onClose }) {
  const [isSent, setSent] = useState(false);
  const { run, busy, problem } = useAction(send, {
    explain: (it) => (it.reason === "reports_waiting" ? t("flag.full") : refusalText(it)),
  });
  useEffect(() => {
    addEventListener("popstate", onClose);
    return () => removeEventListener("popstate", onClose);
  }, []);
  return (
    <Dialog heading={t("flag.heading")} look="flag-dialog" asks={!isSent} onClose={onClose}>
      {isSent ? <FocusedHeading text={t("flag.thanks")} /> : <p>{t("flag.which")}</p>}
      <Problem text={problem} />
      {(isSent || problem) && site.contact && (
        <p>{t("flag.contact", { contact: isolated(site.contact) })}</p>
      )}
      {!isSent &&
        choices.map((choice, index) => (
          <Button
            key={index}
            busy={busy}
            onClick={async () => (await run(choice)) && setSent(true)}
          >
            <Emoji of={PICTURES[choice.kind]} />
            <bdi translate={false}>{choice.text}</bdi>{" "}
            <small class="soft">{t(`flag.${choice.kind}`)}</small>
          </Button>
        ))}
    </Dialog>
  );
}
