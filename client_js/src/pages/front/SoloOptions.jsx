import { useState } from "preact/hooks";
import { storedName } from "../../client/storage/identity.js";
import { soloCoach } from "../../client/storage/solo_coach.js";
import { Problem, Switch, TextField } from "../../ui/forms.jsx";
import { badText, isLongerThan, LONGEST_NAME } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/** Each change is kept at once, so the games that use it still start with one tap. */
export function SoloOptions() {
  const [typed, setTyped] = useState(storedName.read() ?? "");
  const [coach, setCoach] = useState(soloCoach.read() ?? false);

  /** @param {string} text */
  function rename(text) {
    setTyped(text);
    if (!isLongerThan(text.trim(), LONGEST_NAME)) storedName.write(text.trim() || undefined);
  }

  /** @param {boolean} on */
  function switchCoach(on) {
    setCoach(on);
    soloCoach.write(on);
  }

  return (
    <div class="stack">
      <small class="soft">{t("front.solo.about")}</small>
      <TextField
        label={t("sit.name")}
        dir="auto"
        value={typed}
        placeholder={t("sit.default_name")}
        autocomplete="nickname"
        onChange={rename}
      />
      <Problem text={isLongerThan(typed.trim(), LONGEST_NAME) ? badText("name") : ""} />
      <Switch label={t("coach.option")} on={coach} onChange={switchCoach} />
    </div>
  );
}
