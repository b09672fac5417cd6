/** @import { Basics } from "./use_basics.js" */

import { TextField } from "../../ui/TextField.jsx";
import { t } from "../../ui/text/translate.js";

/** @param {{label: string, basics: Basics}} props */
export function TitleField({ label, basics: { title, setTitle } }) {
  return (
    <TextField
      label={label}
      dir="auto"
      value={title}
      placeholder={t("front.heading")}
      onChange={setTitle}
    />
  );
}
