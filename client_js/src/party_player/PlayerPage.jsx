import { Page } from "../frame/Page.jsx";
import { MissingPage } from "../joining/MissingPage.jsx";
import { useParty } from "../party/use_party.js";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { OpenParty } from "./OpenParty.jsx";
import { usePeople } from "./use_people.js";

/** @param {{code: string}} props */
export function PlayerPage({ code }) {
  const people = usePeople(code);
  const visit = useParty(code, { secret: people.person.secret });
  const { outline, view, status, refusal } = visit;
  if (status === "missing") return <MissingPage />;
  if (outline && view) {
    return <OpenParty key={view.you} visit={{ ...visit, outline, view }} people={people} />;
  }
  const waiting = status === "reconnecting" ? "link.reconnecting" : "link.loading";
  return (
    <Page>
      <h1 class="spoken">{t("app.name")}</h1>
      <p class="card narrow" role="status">
        {refusal ? refusalText(refusal) : t(waiting)}
      </p>
    </Page>
  );
}
