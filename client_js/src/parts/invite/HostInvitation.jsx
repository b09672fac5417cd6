import { useEffect, useRef, useState } from "preact/hooks";
import { post, request } from "../../client/connection/http.js";
import { publicUrl, root } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/Fold.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { LinkField } from "./LinkField.jsx";
import { OnlyHere } from "./OnlyHere.jsx";
import { QrCode } from "./QrCode.jsx";

/**
 * A link that gives this device's rights to one more. Nothing is made or shown until the warning
 * is read, since this screen may be a projector, and whatever takes the link off the screen revokes
 * it. The page at `path` calls `useInvitation`.
 * @param {{heading: string, about: string, route: string, path: string}} props
 */
export function HostInvitation({ heading, about, route, path }) {
  const [key, setKey] = useState("");
  const [problem, setProblem] = useState("");

  const isLive = useRef(false);
  // With `keepalive`, the request outlasts a tab that is closed or reloaded.
  const revoke = () => request(root + route, { method: "DELETE", keepalive: true });

  async function hide() {
    if (!isLive.current) return;
    const { refusal } = await revoke();
    setProblem(refusal ? `${t("invitation.still_works")} ${refusalText(refusal)}` : "");
    if (refusal) return;
    isLive.current = false;
    setKey("");
  }

  useEffect(() => {
    addEventListener("pagehide", hide);
    return () => {
      removeEventListener("pagehide", hide);
      hide();
    };
  }, []);

  async function invite() {
    isLive.current = true;
    const { answer, refusal } = await post(root + route, ownSecret());
    if (!isLive.current) return; // It was folded away meanwhile.
    setKey(answer?.key ?? "");
    if (refusal?.code === "not_allowed") setProblem(t("invitation.refused"));
    else setProblem(refusal ? refusalText(refusal) : "");
  }

  return (
    <Fold heading={heading} onClose={hide}>
      <p>{about}</p>
      <p class="notice">{t("invitation.warning")}</p>
      <Button
        label={t(key ? "invitation.hide" : "invitation.show")}
        onClick={key ? hide : invite}
      />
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
