/** @import { ComponentChildren } from "preact" */
import { useRef } from "preact/hooks";
import { ADMIN_PATH } from "../../client/links.js";
import { Page } from "../../parts/frame/Page.jsx";
import { Sign, SignTabs } from "../../parts/frame/Sign.jsx";
import { t } from "../../ui/text/translate.js";
import { Asking } from "./asking.jsx";
import { Blocks, RemovedLobbies } from "./Blocks.jsx";
import { Find } from "./Find.jsx";
import { Hosts } from "./Hosts.jsx";
import { Now } from "./Now.jsx";
import { Record } from "./Record.jsx";
import { Reports, ReportsLabel, useReports } from "./Reports.jsx";
import { WithBlocks } from "./use_blocks.jsx";
import { useKeptFocus } from "./use_kept_focus.js";
import { Words } from "./Words.jsx";
import "./AdminPages.css";

/**
 * @param {ReturnType<typeof useReports>} reports
 * @returns {[name: string, emoji: string, label: ComponentChildren, content: ComponentChildren][]}
 */
const tabs = (reports) => [
  ["", "📈", t("admin.tab.now"), <Now key="now" waiting={reports.answer?.waiting ?? 0} />],
  [
    "reports",
    "🚩",
    <ReportsLabel key="count" {...reports} />,
    <Reports key="reports" {...reports} />,
  ],
  ["find", "🔍", t("admin.tab.find"), <Find key="find" />],
  [
    "rules",
    "🚫",
    t("admin.tab.rules"),
    [<RemovedLobbies key="removed" />, <Blocks key="blocks" />, <Words key="words" />],
  ],
  ["hosts", "🔑", t("admin.tab.hosts"), <Hosts key="hosts" />],
  ["record", "📝", t("admin.tab.record"), <Record key="record" />],
];

/** @param {string} tab */
const pathOf = (tab) => (tab ? `${ADMIN_PATH}/${tab}` : ADMIN_PATH);

/** @param {{tab: string}} props */
function Tabs({ tab }) {
  const all = tabs(useReports());
  const cards = useRef(/** @type {HTMLDivElement | null} */ (null));
  useKeptFocus(cards);
  const [current, , , content] = all.find(([name]) => name === tab.toLowerCase()) ?? all[0];
  return (
    <Page tab={t("gate.title")}>
      <div class="admin-pages stack">
        <Sign title={t("gate.title")}>
          <SignTabs
            tabs={all.map(([name, emoji, label]) => [pathOf(name), emoji, label])}
            current={pathOf(current)}
          />
        </Sign>
        <div class="stack" ref={cards}>
          <WithBlocks>{content}</WithBlocks>
        </div>
      </div>
    </Page>
  );
}

/** @param {{tab: string, onOusted: () => void}} props */
export const AdminPages = (props) => (
  <Asking {...props}>
    <Tabs tab={props.tab} />
  </Asking>
);
