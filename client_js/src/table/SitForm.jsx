/** @import { Visit } from "../play/use_table.js" */
import { useState } from "preact/hooks";
import { seatOf } from "../play/seating.js";
import { Problem } from "../shell/Problem.jsx";
import { storedName } from "../storage/identity.js";
import { isLongerThan, LONGEST_NAME } from "../text/lengths.js";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";

/** @param {{visit: Visit}} props */
export function SitForm({ visit: { table, you, sit } }) {
  const seat = table.seats[seatOf(table, you)];
  const [typed, setTyped] = useState(() => seat?.name ?? storedName.read() ?? "");
  const [problem, setProblem] = useState("");
  const settled = seat && !seat.away;

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const name = typed.trim();
    if (!name) return setProblem(t("sit.blank"));
    if (isLongerThan(name, LONGEST_NAME)) {
      return setProblem(t("error.name_too_long", { count: LONGEST_NAME }));
    }
    const refusal = await sit(name);
    setProblem(refusal ? refusalText(refusal) : "");
    if (!refusal) storedName.write(name);
  }

  return (
    <form class="field-row" onSubmit={submit}>
      <label class="field">
        <span>{t("sit.name")}</span>
        <input
          dir="auto"
          value={typed}
          autocomplete="nickname"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={settled ? "button quiet" : "button primary"}>
        {t(settled ? "sit.rename" : "sit.submit")}
      </button>
      <Problem text={problem} />
    </form>
  );
}
