/** @import { Reply } from "../../client/api.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { publicUrl } from "../../client/site.js";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useAction } from "../../ui/use_action.js";
import { LinkField, OnlyHere, QrCode } from "./link.jsx";

/**
 * A link that gives this device's rights to one more. Nothing is made or shown until the warning
 * is read, since this screen may be a projector, and whatever takes the link off the screen revokes
 * it. The page at `path` calls `useInvitation`.
 * @param {{heading: string, about: string, path: string, create: () => Promise<Reply<{key: string}>>,
 *   revoke: (options: {keepalive: true}) => Promise<Reply<unknown>>}} props
 */
export function HostInvitation({ heading, about, path, create, revoke }) {
  const [key, setKey] = useState("");
  const isLive = useRef(false);

  /** @param {boolean} shows */
  async function change(shows) {
    if (shows) {
      isLive.current = true;
      const { answer, refusal } = await create();
      if (!isLive.current) return; // It was folded away meanwhile.
      setKey(answer?.key ?? "");
      return refusal?.code === "not_allowed" ? t("invitation.refused") : refusal;
    }
    // With `keepalive`, the request outlasts a tab that is closed or reloaded.
    const { refusal } = await revoke({ keepalive: true });
    if (refusal) return `${t("invitation.still_works")} ${refusalText(refusal)}`;
    isLive.current = false;
    setKey("");
  }

  const { run, problem } = useAction(change, { overlaps: true });
  const hide = () => isLive.current && run(false);
  useEffect(() => {
    addEventListener("pagehide", hide);
    return () => {
      removeEventListener("pagehide", hide);
      hide();
    };
  }, []);

  return (
    <Fold heading={heading} onClose={hide}>
      <p>{about}</p>
      <p class="notice">{t("invitation.warning")}</p>
      <Button label={t(key ? "invitation.hide" : "invitation.show")} onClick={() => run(!key)} />
      <Problem text={problem} />
      {key && (
        <>
          <QrCode path={`${path}#key=${key}`} />
          <LinkField label={t("invitation.link")} link={publicUrl(`${path}#key=${key}`)} />
          <OnlyHere />
        </>
      )}
    </Fold>
  );
}
