/** @import { LobbySettings } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */

import { TextField } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { SettingsFold } from "./SettingsFold.jsx";

/** @param {{settings: LobbySettings, act: Act}} props */
export function SignForm({ settings, act }) {
  return (
    <SettingsFold heading={t("club.sign")} settings={settings} act={act}>
      {(shown, change) =>
        /** @type {const} */ (["title", "about"]).map((name) => (
          <TextField
            key={name}
            label={t(`club.sign.${name}`)}
            dir="auto"
            value={shown[name]}
            onChange={(text) => change({ [name]: text })}
          />
        ))
      }
    </SettingsFold>
  );
}
