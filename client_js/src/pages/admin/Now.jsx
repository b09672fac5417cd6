/** @import { ComponentChildren } from "preact" */
/** @import { Refusal, ServerStatus } from "../../client/protocol.js" */
import { ADMIN_PATH } from "../../client/links.js";
import { Figures } from "../../parts/review/charts.jsx";
import { Card, Facts } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Link } from "../../ui/Link.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { dateAndTime, number, rich, t } from "../../ui/text/translate.js";
import { useAnswer } from "./asking.jsx";
import { Backups, backupTroubles } from "./Backups.jsx";
import { Introduction } from "./Introduction.jsx";
import { ItemCards } from "./ItemCards.jsx";
import { Week } from "./Week.jsx";
import "./Now.css";

const POLL_MS = 5000;
const STORES = { sqlite: "SQLite", redis: "Redis" };

/** @param {Refusal} refusal */
const explain = (refusal) =>
  refusal.code === "unavailable" ? t("status.silent") : refusalText(refusal);

/** @param {ServerStatus} status */
function troublesIn({ troubles }) {
  const texts = {
    store: rich("status.trouble.store"),
    deaf: rich("status.trouble.deaf"),
    sockets_blocked: rich("status.trouble.sockets_blocked"),
    nearly_full: rich("status.trouble.nearly_full", { flag: <code>--max-sockets</code> }),
    untrusted_proxy: rich("status.trouble.untrusted_proxy", {
      flag: <code>--trusted-proxies</code>,
    }),
  };
  return troubles.map((trouble) => texts[trouble]);
}

/** @param {{troubles: ComponentChildren[], waiting: number}} props */
function Verdict({ troubles, waiting }) {
  return (
    <div class={`card admin-verdict ${troubles.length ? "troubled" : ""}`} role="status">
      {(troubles.length ? troubles : [t("status.well")]).map((text, index) => (
        <p key={index}>
          <Emoji of={troubles.length ? "⚠️" : "✅"} />
          <span>{text}</span>
        </p>
      ))}
      {waiting > 0 && (
        <p>
          <Emoji of="🚩" />
          <Link to={`${ADMIN_PATH}/reports`}>{t("status.reports", { count: waiting })}</Link>
        </p>
      )}
    </div>
  );
}

/** @param {{status: ServerStatus}} props */
function OnNow({ status: { playing, goes, sockets, on_now, more } }) {
  // By age, so that a card doesn't move from under a finger as its crowd changes.
  const items = [...on_now].sort((one, other) => one.made_at - other.made_at);
  return (
    <Card heading={t("status.on_now")}>
      <Figures
        figures={[
          { name: t("status.playing"), value: number(playing) },
          { name: t("status.sockets"), value: number(sockets) },
        ]}
      />
      {goes > 0 && <p>{t("status.goes", { count: goes })}</p>}
      {items.length ? <ItemCards items={items} /> : <p class="soft">{t("status.nothing_on")}</p>}
      {more && <p class="soft">{t("status.more")}</p>}
    </Card>
  );
}

/** @param {{status: ServerStatus}} props */
function About({ status: { version, started_at, store, instances } }) {
  const rows = [
    [t("status.version"), version],
    [t("status.since"), dateAndTime(started_at)],
    [t("status.store"), STORES[store]],
  ];
  if (store === "redis" && instances) rows.push([t("status.instances"), number(instances)]);
  return (
    <Card heading={t("status.about")}>
      <Facts rows={rows} soft />
    </Card>
  );
}

/**
 * How the server is, how much is played on it, and what is going on.
 * @param {{waiting: number}} props How many reports are.
 */
export function Now({ waiting }) {
  const health = useAnswer("GET /api/admin/status", {}, POLL_MS);
  const saving = useAnswer("GET /api/admin/backups", {}, POLL_MS);
  const [status, backups] = [health.answer, saving.answer];
  // All is well only if both have answered.
  if (![health, saving].every(({ answer, refusal }) => answer || refusal)) {
    return <p class="card soft">{t("connection.loading")}</p>;
  }
  const troubles = [
    ...(backups ? backupTroubles(backups) : []),
    ...(status && !health.refusal ? troublesIn(status) : []),
  ];
  const refusal = health.refusal ?? (status?.troubles.length ? undefined : saving.refusal);
  return (
    <>
      <Verdict troubles={refusal ? [explain(refusal), ...troubles] : troubles} waiting={waiting} />
      <Introduction />
      {status?.hours && <Week hours={status.hours} now={status.now} />}
      {status && <OnNow status={status} />}
      {backups && <Backups status={backups} />}
      {status && <About status={status} />}
    </>
  );
}
