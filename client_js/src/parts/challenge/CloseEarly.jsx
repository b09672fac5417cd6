import { api } from "../../client/api.js";
import { ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";

/** @param {{code: string, isHomework: boolean, onClosed?: () => void}} props */
export function CloseEarly({ code, isHomework, onClosed }) {
  const { run, problem } = useAction(async () => {
    const { refusal } = await api("POST /api/challenges/{code}/closing", { code });
    return refusal ?? onClosed?.();
  });
  const kind = isHomework ? "homework" : "challenge";
  return (
    <>
      <ConfirmButton
        action={t(`close_early.${kind}`)}
        warning={t(`close_early.${kind}.sure`)}
        onYes={run}
      />
      <Problem text={problem} />
    </>
  );
}
