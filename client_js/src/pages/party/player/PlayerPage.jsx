import { useLayoutEffect } from "preact/hooks";
import { ConnectingPage } from "../../../parts/frame/ConnectingPage.jsx";
import { MissingPage } from "../../../parts/frame/MissingPage.jsx";
import { useParty } from "../../../parts/party/use_party.js";
import { go } from "../../../ui/navigation.js";
import { OpenParty } from "./OpenParty.jsx";
import { usePeople } from "./use_people.js";

/** @param {{code: string}} props */
export function PlayerPage({ code }) {
  const people = usePeople(code);
  const visit = useParty(code, { secret: people.person.secret });
  const { outline, view, status, refusal } = visit;
  // Whoever's go this is, it leads to one's own. Watching another's would spoil the day.
  const date = outline?.daily;
  useLayoutEffect(() => void (date && go(`daily/${date}`, { replace: true })), [date]);
  if (status === "missing") return <MissingPage />;
  if (outline && view && !date) {
    return <OpenParty key={view.you} visit={{ ...visit, outline, view }} people={people} />;
  }
  return <ConnectingPage status={status} refusal={refusal} />;
}
