import { useState } from "preact/hooks";
import { codeIn } from "../links.js";
import { t } from "../text/translate.js";
import { go } from "../ui/navigation.js";
import { Problem } from "../ui/Problem.jsx";

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    const code = codeIn(typed);
    setProblem(code ? "" : t("join.bad_code"));
    if (code) go(`t/${code}`);
  }

  return (
    <form class="field-row" onSubmit={join}>
      <label class="field">
        <span>{t("join.label")}</span>
        <input
          value={typed}
          placeholder={t("join.example")}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {t("join.submit")}
      </button>
      <Problem text={problem} />
    </form>
  );
}
