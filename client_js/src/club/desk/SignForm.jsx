/** @import { LobbySettings } from "../../protocol.js" */
/** @import { Act } from "../use_owning.js" */
import { t } from "../../text/translate.js";
import { SettingsFold } from "./SettingsFold.jsx";

/** @param {{settings: LobbySettings, act: Act}} props */
export function SignForm({ settings, act }) {
  return (
    <SettingsFold heading={t("club.sign")} settings={settings} act={act}>
      {(shown, change) =>
        /** @type {const} */ (["title", "about"]).map((name) => (
          <label key={name} class="field">
            <span>{t(`club.sign.${name}`)}</span>
            <input
              dir="auto"
              value={shown[name]}
              onInput={(event) => change({ [name]: event.currentTarget.value })}
            />
          </label>
        ))
      }
    </SettingsFold>
  );
}
