import { Select } from "../../ui/forms.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { chooseLanguage, LANGUAGES } from "../../ui/language.js";
import { t } from "../../ui/text/translate.js";
import "./LanguagePicker.css";

export function LanguagePicker() {
  return (
    <div class="language-picker unlabelled">
      <Icon shape="globe" />
      <Select
        label={t("app.language")}
        value={document.documentElement.lang}
        choices={LANGUAGES}
        text={(code) => LANGUAGE_NAMES[code]}
        onChange={chooseLanguage}
      />
    </div>
  );
}
