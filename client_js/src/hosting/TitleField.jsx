/** @import { Basics } from "./use_basics.js" */
import { t } from "../text/translate.js";

/** @param {{label: string, basics: Basics}} props */
export function TitleField({ label, basics: { title, setTitle } }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        dir="auto"
        value={title}
        placeholder={t("front.heading")}
        onInput={(event) => setTitle(event.currentTarget.value)}
      />
    </label>
  );
}
