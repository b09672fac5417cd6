/** @import { LobbySettings } from "../../protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */
import { clocksWith, PARTY_CLOCKS } from "../../hosting/clocks.js";
import { RulesPicker } from "../../hosting/RulesPicker.jsx";
import { HELP_STEPS } from "../../storage/preferences.js";
import { clockText } from "../../text/house_rules.js";
import { t } from "../../text/translate.js";
import { Select } from "../../ui/Select.jsx";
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
