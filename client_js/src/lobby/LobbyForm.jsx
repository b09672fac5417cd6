import { useState } from "preact/hooks";
import { fitsInAddress, lobbyPath, withoutClosingMarks } from "../links.js";
import { badText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { go } from "../ui/navigation.js";
import { Problem } from "../ui/Problem.jsx";

export function LobbyForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  /** @param {Event} event */
  function open(event) {
    event.preventDefault();
    const name = withoutClosingMarks(typed.trim());
    if (fitsInAddress(name)) go(lobbyPath(name));
    else setProblem(badText("lobby"));
  }

  return (
    <form class="field-row" onSubmit={open}>
      <label class="field">
        <span>{t("lobby.host")}</span>
        <input
          dir="auto"
          value={typed}
          placeholder={t("lobby.example")}
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {t("lobby.open")}
      </button>
      <Problem text={problem} />
    </form>
  );
}
