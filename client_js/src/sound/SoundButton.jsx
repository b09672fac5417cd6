import { IconButton } from "../shell/IconButton.jsx";
import { soundOn, usePreference } from "../storage/preferences.js";
import { t } from "../text/translate.js";
// It listens for the first gesture, which may come on any page.
import "./sounds.js";

export function SoundButton() {
  const [on, setOn] = usePreference(soundOn);
  return (
    <IconButton
      shape={on ? "sound" : "muted"}
      label={t(on ? "sound.turn_off" : "sound.turn_on")}
      onClick={() => setOn(!on)}
    />
  );
}
