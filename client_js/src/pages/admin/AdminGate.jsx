/** @import { FunctionComponent } from "preact" */
/** @import { Reply } from "../../client/api.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { api } from "../../client/api.js";
import { keepPerson, peopleRestored } from "../../client/keeping.js";
import { ME_PATH, SIGN_IN } from "../../client/links.js";
import { CardPage, Page } from "../../parts/frame/Page.jsx";
import { useWho } from "../../parts/person/use_who.js";
import { WhoIsPlaying } from "../../parts/person/WhoIsPlaying.jsx";
import { LinkButton } from "../../ui/Button.jsx";
import { Problem } from "../../ui/forms.jsx";
import { Awaited, isTemporary, useLoaded } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

/** @typedef {{tab: string, AdminPages: FunctionComponent<{tab: string}>}} Props */

const keyInAddress = () => /^#([\w-]+)/.exec(location.hash)?.[1];

/**
 * Takes up the key in the address, if there is one and this person needs it.
 * @param {LocalPerson} person
 * @returns {Promise<Reply<unknown>>}
 */
async function enter(person) {
  await peopleRestored();
  const [key, { secret }] = [keyInAddress(), person];
  let reply = await api("GET /api/admin", { secret });
  if (key && reply.refusal?.reason === "not_admin") {
    const { refusal } = await keepPerson(person);
    if (refusal) return { refusal };
    reply = await api("POST /api/admins", { secret, body: { key } });
  }
  if (!isTemporary(reply.refusal)) history.replaceState(history.state, "", location.pathname);
  return reply;
}

/** @param {Props & {person: LocalPerson}} props */
function OwnGate({ tab, AdminPages, person }) {
  const entry = useLoaded("entry", () => enter(person));
  if (entry.answer) return <AdminPages tab={tab} />;
  if (entry.refusal?.code !== "not_allowed") {
    return (
      <CardPage title={t("gate.title")}>
        <Awaited {...entry} />
      </CardPage>
    );
  }
  return (
    <CardPage heading={t("gate.heading")}>
      <Problem text={entry.refusal.reason ? "" : t("gate.spent")} />
      <p>
        {t("gate.how")} <code>shutbox admin</code>
      </p>
      <LinkButton to={ME_PATH + SIGN_IN} label={t("gate.sign_in")} />
    </CardPage>
  );
}

/**
 * Shows the admins' pages to an admin. Nobody else's browser fetches their code.
 * @param {Props} props
 */
export function AdminGate(props) {
  const { person, isAsking, close } = useWho();
  if (!isAsking) return <OwnGate key={person.secret} {...props} person={person} />;
  return (
    <Page title={t("gate.title")}>
      <WhoIsPlaying onClose={close} />
    </Page>
  );
}
