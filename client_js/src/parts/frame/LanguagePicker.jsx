import { Select } from "../../ui/forms.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { chooseLanguage } from "../../ui/language.js";
import { LANGUAGE_CODES, LANGUAGES } from "../../ui/text/languages.js";
import { t } from "../../ui/text/translate.js";
import "./LanguagePicker.css";

export function LanguagePicker() {
  return (
    <div class="language-picker unlabelled">
      <Icon shape="globe" />
      <Select
        label={t("app.language")}
        value={document.documentElement.lang}
        choices={LANGUAGE_CODES}
        text={(code) => LANGUAGES[code].name}
        onChange={chooseLanguage}
      />
    </div>
  );
}
