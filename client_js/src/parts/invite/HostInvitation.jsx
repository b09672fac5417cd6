/** @import { Reply } from "../../client/api.js" */
/** @import { Refusal } from "../../client/protocol.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { publicUrl } from "../../client/site.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { isTemporary } from "../../ui/loading.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { LinkField, OnlyHere, QrCode } from "./link.jsx";

/**
 * A link that gives this device's rights to one more. Nothing is made or shown until the warning
 * is read, since this screen may be a projector, and whatever takes the link off the screen revokes
 * it. The page at `path` takes it up with `useInvitation`.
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
      return refusal?.code === "not_allowed" ? () => t("invitation.refused") : refusal;
    }
    // With `keepalive`, the request outlasts a tab that is closed or reloaded.
    const { refusal } = await revoke({ keepalive: true });
    if (refusal) return () => `${t("invitation.still_works")} ${refusalText(refusal)}`;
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

const keyInAddress = () => /^#key=([\w-]+)/.exec(location.hash)?.[1];

/**
 * Takes up the invitation in the address, if there is one. Its key leaves the address bar once
 * the server has judged it, and until then a reload tries again. A pupil is refused before that.
 * @param {((body: {key: string}) => Promise<Reply<unknown>>) | null} send Null takes up none.
 * @returns {{state: "none" | "pending" | "pupil" | "taken" | "spent", refusal?: Refusal,
 *   retry: () => void}}
 */
export function useInvitation(send) {
  const key = send && keyInAddress();
  const [outcome, setOutcome] = useState(
    /** @type {{after?: "taken" | "spent", refusal?: Refusal}} */ ({}),
  );

  async function accept() {
    if (!key) return;
    setOutcome({});
    const { refusal } = await send({ key });
    if (isTemporary(refusal) || refusal?.reason === "roster") return setOutcome({ refusal });
    if (key === keyInAddress()) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    setOutcome({ after: refusal ? "spent" : "taken" });
  }

  useEffect(() => void accept(), [key]);
  const { after = "none", refusal } = outcome;
  const withKey = refusal?.reason === "roster" ? "pupil" : "pending";
  return { state: key ? withKey : after, refusal, retry: accept };
}
