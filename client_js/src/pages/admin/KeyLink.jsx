/** @import { Reply } from "../../client/api.js" */
/** @import { Invitation, Refusal } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { publicUrl } from "../../client/site.js";
import { LinkField, OnlyHere } from "../../parts/invite/link.jsx";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Problem } from "../../ui/forms.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { dayAndTime, t } from "../../ui/text/translate.js";

/** @param {Refusal} refusal */
const explain = (refusal) =>
  refusal.reason === "too_many_links" ? t("staff.too_many_links") : refusalText(refusal);

/**
 * A button that makes a link, and shows it once. The link goes on working when it is put away.
 * @param {{label: string, about: string, look?: string, pathTo: (key: string) => string,
 *   create: () => Promise<Reply<Invitation>>}} props
 */
export function KeyLink({ label, about, look, pathTo, create }) {
  const [made, setMade] = useState(/** @type {Invitation | undefined} */ (undefined));

  async function make() {
    const { answer, refusal } = await create();
    setMade(answer);
    return refusal;
  }

  const { run, busy, problem } = useAction(make, { explain });
  return (
    <>
      <Button label={label} look={look} busy={busy} onClick={run} />
      <Problem text={problem} />
      {made && (
        <Dialog heading={label} asks onClose={() => setMade(undefined)}>
          <p>{about}</p>
          <LinkField
            label={t("staff.link", { time: dayAndTime(made.until) })}
            link={publicUrl(pathTo(made.key))}
            title={label}
            text=""
          />
          <OnlyHere />
        </Dialog>
      )}
    </>
  );
}
