/** @import { LobbySettings } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */

import { HELP_STEPS } from "../../../client/storage/preferences.js";
import { clocksWith, PARTY_CLOCKS } from "../../../parts/options/clocks.js";
import { RulesPicker } from "../../../parts/options/RulesPicker.jsx";
import { Select } from "../../../ui/Select.jsx";
import { clockText } from "../../../ui/text/house_rules.js";
import { t } from "../../../ui/text/translate.js";
import { SettingsFold } from "./SettingsFold.jsx";

/** @param {{settings: LobbySettings, act: Act}} props */
export function RulesForm({ settings, act }) {
  const clocks = clocksWith(PARTY_CLOCKS, settings.turn_seconds);
  return (
    <SettingsFold heading={t("club.rules")} settings={settings} act={act}>
      {(shown, change) => (
        <>
          <RulesPicker rules={shown.rules} onChange={(rules) => change({ rules })} />
          <Select
            label={t("new.clock")}
            value={shown.turn_seconds}
            choices={clocks}
            text={clockText}
            onChange={(turn_seconds) => change({ turn_seconds })}
          />
          <Select
            label={t("newparty.helper")}
            value={shown.helper}
            choices={HELP_STEPS}
            text={(step) => t(`helper.${step}`)}
            onChange={(helper) => change({ helper })}
          />
        </>
      )}
    </SettingsFold>
  );
}
