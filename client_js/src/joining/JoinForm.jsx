import { useState } from "preact/hooks";
import { codeIn, transferCodeIn } from "../codes.js";
import { request } from "../connection/http.js";
import { ME_PATH, roomPath } from "../links.js";
import { root } from "../site.js";
import { t } from "../text/translate.js";
import { beginNavigation, go } from "../ui/navigation.js";
import { Problem } from "../ui/Problem.jsx";
import { TextField } from "../ui/TextField.jsx";

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  /** @param {Event} event */
  async function join(event) {
    event.preventDefault();
    const transfer = transferCodeIn(typed);
    if (transfer) return go(`${ME_PATH}#${transfer}`);
    const code = codeIn(typed);
    setProblem(code ? "" : t("join.bad_code"));
    if (!code) return;
    const isStillWanted = beginNavigation();
    // With no answer, the table's page explains, or finds the party once the server is back.
    const { answer } = await request(`${root}api/codes/${code}`);
    if (isStillWanted()) go(roomPath(answer?.kind ?? "table", code));
  }

  return (
    <form class="field-row" onSubmit={join}>
      <TextField
        label={t("join.label")}
        value={typed}
        placeholder={t("join.example")}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        onChange={setTyped}
      />
      <button type="submit" class="button">
        {t("join.submit")}
      </button>
      <Problem text={problem} />
    </form>
  );
}
