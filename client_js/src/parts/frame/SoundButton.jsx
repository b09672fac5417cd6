import { soundOn, usePreference } from "../../client/storage/preferences.js";
import { IconButton } from "../../ui/Icon.jsx";
import { t } from "../../ui/text/translate.js";
// It listens for the first gesture, which may come on any page.
import "../box/sound/sounds.js";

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
