import { shortcutsOn, usePreference } from "../../../client/storage/preferences.js";
import { Facts, Fold } from "../../../ui/cards.jsx";
import { Switch } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { TILE_KEYS } from "./use_shortcuts.js";
import "./Shortcuts.css";

/** @param {{tiles: number[], coach: boolean}} props */
export function Shortcuts({ tiles, coach }) {
  const [on, setOn] = usePreference(shortcutsOn);
  const digits = tiles.filter((tile) => tile < 10);
  const rows = [
    [t("keys.enter"), t("keys.main")],
    [`${digits[0]}–${Math.max(...digits)}`, t("keys.tile")],
    ...tiles
      .slice(digits.length)
      .map((tile) => [TILE_KEYS[tile - 1].toUpperCase(), t("keys.high_tile", { tile })]),
    [t("keys.backspace"), t("move.undo")],
    ["D", t("move.roll_count", { count: 1 })],
    ...(coach ? [["H", t("coach.ask")]] : []),
    ["M", t("keys.sound")],
  ];
  return (
    <Fold heading={t("keys.heading")}>
      <Facts rows={rows.map(([key, does]) => [<kbd key={key}>{key}</kbd>, does])} />
      <Switch label={t("keys.on")} value={on} onChange={setOn} />
    </Fold>
  );
}
