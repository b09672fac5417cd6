/** @import { Party, PartyVisit } from "../../../parts/party/use_party.js" */
import { api } from "../../../client/api.js";
import { spacedCode } from "../../../client/codes.js";
import { currentPerson } from "../../../client/storage/people.js";
import { Clock } from "../../../parts/box/Clock.jsx";
import { CardPage, Page } from "../../../parts/frame/Page.jsx";
import { useInvitation } from "../../../parts/invite/HostInvitation.jsx";
import { Invite } from "../../../parts/invite/Invite.jsx";
import { sittersIn } from "../../../parts/party/sitters.js";
import { getReady } from "../../../parts/person/admission.js";
import { LinkButton } from "../../../ui/Button.jsx";
import { Awaited } from "../../../ui/loading.jsx";
import { roundText } from "../../../ui/text/house_rules.js";
import { rich, richList, t } from "../../../ui/text/translate.js";
import { WholeParty } from "../WholeParty.jsx";
import { HostButtons } from "./HostButtons.jsx";
import { HostPanel } from "./HostPanel.jsx";
import { NotHost } from "./NotHost.jsx";
import "./HostPage.css";

const MOST_NAMED = 3;

/** @param {{code: string}} props */
export function HostPage({ code }) {
  const { state, refusal, retry } = useInvitation((body) =>
    getReady(currentPerson()).then(() => api("POST /api/parties/{code}/hosts", { code, body })),
  );
  if (state === "pending") {
    return (
      <CardPage title={t("host.heading")}>
        <Awaited refusal={refusal} retry={retry} />
      </CardPage>
    );
  }
  const draw = (/** @type {PartyVisit} */ visit) =>
    visit.hosting ? <Hosting visit={visit} /> : <NotHost code={code} isSpent={state === "spent"} />;
  return <WholeParty code={code} page="host" draw={draw} />;
}

/**
 * A host's phone. Nothing above the main buttons changes its height while the party plays.
 * @param {{visit: PartyVisit}} props
 */
function Hosting({ visit }) {
  const { party, me, now } = visit;
  const { code, title, deadline } = party;
  return (
    <Page title={title} rules={party.rules}>
      <div class="host-page stack">
        <section class="board stack" aria-label={t("host.heading")}>
          <div class="host-state">
            <div>
              <h2>{heading(party)}</h2>
              <p class="soft">{detail(party)}</p>
            </div>
            {deadline && <Clock deadline={deadline} seconds={party.turn_seconds} now={now} />}
          </div>
          <div class="host-buttons">
            <HostButtons visit={visit} />
          </div>
          <div class="button-row">
            {(me || party.has_room) && (
              <LinkButton
                to={`p/${code}`}
                emoji="🎲"
                label={t(me ? "host.own_box" : "host.play")}
                look="quiet"
              />
            )}
            <LinkButton to={`p/${code}/screen`} emoji="👀" label={t("host.screen")} look="quiet" />
          </div>
        </section>
        {party.isOpen && <Invite path={`p/${code}`} title={title} />}
        <HostPanel visit={visit} />
      </div>
    </Page>
  );
}

/** @param {Party} party */
function heading({ phase, paused, rules, round, code }) {
  if (phase === "waiting") return t("host.code", { code: spacedCode(code) });
  if (phase === "finished") return t("party.over");
  return paused ? t("party.paused") : roundText(rules, round);
}

/** @param {Party} party */
function detail({ phase, players, stillChoosing, still_in, size }) {
  const away = players.filter((player) => player.away).length;
  if (phase === "finished") return t("host.again.about");
  if (phase === "waiting") return away ? t("host.expected", { count: away }) : t("host.waiting");
  if (!still_in) return t("screen.round_done");
  if (!stillChoosing) return t("screen.still_in", { count: still_in, size });
  if (stillChoosing > MOST_NAMED) return t("screen.choosing", { count: stillChoosing });
  const slowest = players.filter(({ isChoosing }) => isChoosing).flatMap(sittersIn);
  return rich("host.waiting_for", {
    names: richList(slowest.map(({ player, name }) => <bdi key={player}>{name}</bdi>)),
  });
}
