import { useState } from "preact/hooks";
import { storedName } from "../../client/storage/identity.js";
import { soloCoach, usePreference } from "../../client/storage/preferences.js";
import { Problem, Switch, TextField } from "../../ui/forms.jsx";
import { lengthProblem } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/** Each change is kept at once, so the games that use it still start with one tap. */
export function SoloOptions() {
  const [typed, setTyped] = useState(storedName.read() ?? "");
  const [coach, setCoach] = usePreference(soloCoach);

  /** @param {string} text */
  function rename(text) {
    setTyped(text);
    if (!lengthProblem("name", text.trim())) storedName.write(text.trim() || undefined);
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
      <Problem text={lengthProblem("name", typed.trim())} />
      <Switch label={t("coach.option")} value={coach} onChange={setCoach} />
    </div>
  );
}
