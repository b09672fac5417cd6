import { TextField } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";

/** @param {{label: string, value: string, onChange: (typed: string) => void}} props */
export const CodeField = (props) => (
  <TextField
    {...props}
    placeholder={t("join.example")}
    autocapitalize="characters"
    autocomplete="off"
    spellcheck={false}
  />
);
