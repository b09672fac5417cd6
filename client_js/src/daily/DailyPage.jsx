import { useEffect } from "preact/hooks";
import { post } from "../connection/http.js";
import { Page } from "../frame/Page.jsx";
import { today } from "../storage/daily.js";
import { ownSecret } from "../storage/identity.js";
import { Awaited } from "../ui/Awaited.jsx";
import { go } from "../ui/navigation.js";
import { useAnswer } from "../ui/use_answer.js";

/** @param {{date: string}} props `date` is empty for today's box. */
export function DailyPage({ date }) {
  const own = useAnswer(`api/daily/${date || today()}`, (url) => post(url, ownSecret()));
  const code = own.answer?.code;
  useEffect(() => void (code && go(`p/${code}`, { replace: true })), [code]);
  return (
    <Page>
      <Awaited answer={null} refusal={own.refusal} onRetry={own.retry} />
    </Page>
  );
}
