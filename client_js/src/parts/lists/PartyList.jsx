/** @import { PartyRow } from "../../client/protocol.js" */
import { withDefaults } from "../../client/game/rules.js";
import { Card } from "../../ui/Card.jsx";
import { roundText, rulesSummary } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";
import { TableRow } from "./TableRow.jsx";

/** @param {{parties: PartyRow[]}} props */
export function PartyList({ parties }) {
  if (parties.length === 0) return null;
  return (
    <Card heading={t("parties.listed")}>
      <ul class="table-rows">
        {parties.map(({ code, title, phase, turn_seconds, size, is_open, round, ...row }) => {
          const rules = withDefaults(row.rules);
          const stage = phase === "waiting" ? t("own.waiting") : roundText(rules, round);
          return (
            <TableRow
              key={code}
              to={is_open ? `p/${code}` : `p/${code}/screen`}
              title={title}
              about={rulesSummary({ rules, turn_seconds })}
              status={`${stage} · ${t("parties.size", { count: size })}`}
              action={t(is_open ? "lobby.join" : "lobby.watch")}
            />
          );
        })}
      </ul>
    </Card>
  );
}
