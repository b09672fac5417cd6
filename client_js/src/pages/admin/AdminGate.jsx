/** @import { FunctionComponent } from "preact" */
/** @import { Reply } from "../../client/api.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { useRef, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { keepPerson, peopleRestored } from "../../client/keeping.js";
import { ME_PATH, SIGN_IN } from "../../client/links.js";
import { CardPage, Page } from "../../parts/frame/Page.jsx";
import { Sign } from "../../parts/frame/Sign.jsx";
import { HostChoices } from "../../parts/hosting/HostChoices.jsx";
import { WhoHosts } from "../../parts/hosting/WhoHosts.jsx";
import { NotYourLinkPage } from "../../parts/keys/NotYourLinkPage.jsx";
import { useWho } from "../../parts/person/use_who.js";
import { WhoIsPlaying } from "../../parts/person/WhoIsPlaying.jsx";
import { LinkButton } from "../../ui/Button.jsx";
import { Problem } from "../../ui/forms.jsx";
import { Awaited, isTemporary, useLoaded } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { Introduction } from "./Introduction.jsx";
import "./AdminGate.css";

/**
 * @typedef {object} Props
 * @property {string} tab
 * @property {FunctionComponent<{tab: string, onOusted: () => void}>} AdminPages
 * @typedef {{isIn: boolean, why?: "spent" | "roster" | "unused" | "too_many_staff" | "ousted"}} Entry
 */

/** Where an invited host's link leads. It is no tab of the admins' pages. */
export const WELCOME_TAB = "welcome";

/** @type {Entry} */
const OUSTED = { isIn: false, why: "ousted" };

const keyInAddress = () => /^#([\w-]+)/.exec(location.hash)?.[1];

/** @type {(secret: string, asHost: boolean) => Promise<Reply<Entry>>} */
async function standingOf(secret, asHost) {
  const { answer, refusal } = await api("GET /api/hosts/me", { secret });
  return refusal ? { refusal } : { answer: { isIn: asHost ? answer.may_host : answer.is_admin } };
}

/**
 * Takes up the key in the address, if there is one. A spent key is no matter to someone who has
 * the right anyway. The key leaves the address bar once the server has judged it, which it
 * doesn't for a pupil. An admin who opens a host's link is only checking it.
 * @type {(person: LocalPerson, asHost: boolean) => Promise<Reply<Entry>>}
 */
async function enter(person, asHost) {
  await peopleRestored();
  const [key, { secret }] = [keyInAddress(), person];
  if (!key) return standingOf(secret, asHost);
  if (asHost) {
    const admin = await standingOf(secret, false);
    if (admin.refusal) return admin;
    if (admin.answer.isIn) return { answer: { isIn: false, why: "unused" } };
  }
  const kept = await keepPerson(person);
  if (kept.refusal) return kept;
  const route = asHost ? "POST /api/hosts" : "POST /api/admins";
  const { refusal } = await api(route, { secret, body: { key } });
  if (refusal && isTemporary(refusal)) return { refusal };
  if (refusal?.reason === "roster") return { answer: { isIn: false, why: "roster" } };
  if (key === keyInAddress()) history.replaceState(history.state, "", location.pathname);
  if (!refusal) return { answer: { isIn: true } };
  const reply = await standingOf(secret, asHost);
  const why = refusal.reason === "too_many_staff" ? refusal.reason : "spent";
  return reply.refusal ? reply : { answer: { ...reply.answer, why } };
}

const Welcome = () => (
  <Page tab={t("gate.welcome")}>
    <div class="hosts-welcome stack">
      <Sign title={t("gate.welcome")} />
      <Introduction />
      <section class="card board">
        <p>{t("gate.welcome.about", { menu: t("front.host") })}</p>
        <HostChoices />
      </section>
    </div>
  </Page>
);

/** @param {Props & {person: LocalPerson}} props */
function OwnGate({ tab, AdminPages, person }) {
  const asHost = tab.toLowerCase() === WELCOME_TAB;
  // A second link differs only after its "#", so it opens without a new page.
  const lastKey = useRef("");
  lastKey.current = keyInAddress() ?? lastKey.current;
  const entry = useLoaded(`${asHost} ${lastKey.current}`, () => enter(person, asHost));
  const [lost, setLost] = useState(/** @type {Entry | undefined} */ (undefined));
  if (!entry.answer) {
    return (
      <CardPage title={t(asHost ? "front.host" : "gate.title")}>
        <Awaited {...entry} />
      </CardPage>
    );
  }
  const { isIn, why } = entry.answer === lost ? OUSTED : entry.answer;
  if (why === "roster") return <NotYourLinkPage why={t("key.pupil")} />;
  if (why === "unused") return <NotYourLinkPage why={t("gate.unused")} />;
  if (isIn && asHost) return <Welcome />;
  if (isIn) return <AdminPages tab={tab} onOusted={() => setLost(entry.answer)} />;
  return (
    <CardPage heading={t(asHost ? "front.host" : "gate.heading")}>
      <Problem text={why ? t(`gate.${why}`) : ""} />
      {asHost ? (
        <WhoHosts />
      ) : (
        <p>
          {t("gate.how")} <code>shutbox admin</code>
        </p>
      )}
      <LinkButton to={ME_PATH + SIGN_IN} label={t(asHost ? "gate.sign_in.host" : "gate.sign_in")} />
    </CardPage>
  );
}

/**
 * Shows the admins' pages to an admin, and a welcome to an invited host. Only an admin's browser
 * fetches those pages' code.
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
