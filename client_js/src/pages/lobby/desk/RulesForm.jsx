/** @import { LobbySettings } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */

import { ClockField, HelperField, RulesPicker } from "../../../parts/options/rule_fields.jsx";
import { t } from "../../../ui/text/translate.js";
import { SettingsFold } from "./SettingsFold.jsx";

/** @param {{settings: LobbySettings, act: Act}} props */
export function RulesForm({ settings, act }) {
  return (
    <SettingsFold heading={t("club.rules")} settings={settings} act={act}>
      {(shown, change) => (
        <>
          <RulesPicker rules={shown.rules} onChange={(rules) => change({ rules })} />
          <ClockField
            forParties
            value={shown.turn_seconds}
            onChange={(turn_seconds) => change({ turn_seconds })}
          />
          <HelperField value={shown.helper} onChange={(helper) => change({ helper })} />
        </>
      )}
    </SettingsFold>
  );
}
