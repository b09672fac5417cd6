import { shortcutsOn, usePreference } from "../../storage/preferences.js";
import { t } from "../../text/translate.js";
import { Fold } from "../../ui/Fold.jsx";
import { Switch } from "../../ui/Switch.jsx";
import { TILE_KEYS } from "./use_shortcuts.js";
import "./Shortcuts.css";

/** @param {{tiles: number, coach: boolean}} props */
export function Shortcuts({ tiles, coach }) {
  const [on, setOn] = usePreference(shortcutsOn);
  const rows = [
    [t("keys.enter"), t("keys.main")],
    ["1–9", t("keys.tile")],
    ...TILE_KEYS.slice(9, tiles).map((key, index) => [
      key.toUpperCase(),
      t("keys.high_tile", { tile: 10 + index }),
    ]),
    [t("keys.backspace"), t("move.undo")],
    ["D", t("move.roll_count", { count: 1 })],
    ...(coach ? [["H", t("coach.ask")]] : []),
    ["M", t("keys.sound")],
  ];
  return (
    <Fold heading={t("keys.heading")}>
      <dl class="facts">
        {rows.map(([key, does]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <Switch label={t("keys.on")} on={on} onChange={setOn} />
    </Fold>
  );
}
