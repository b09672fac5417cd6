import { useState } from "preact/hooks";
import { request, signedBy } from "../connection/http.js";
import { root } from "../site.js";
import { ownSecret } from "../storage/identity.js";
import { refusalText } from "../text/refusals.js";
import { Problem } from "./Problem.jsx";

/** Safari reads a file's address some time after the click. */
const KEPT_MS = 60_000;

/**
 * Saves a route's CSV. A plain link would not do, since it can't say who is asking.
 * @param {{label: string, route: string, name: string}} props
 */
export function SheetButton({ label, route, name }) {
  const [problem, setProblem] = useState("");

  async function save() {
    const options = { headers: signedBy(ownSecret()) };
    const url = new URL(root + route);
    url.searchParams.set("format", "csv");
    const { answer, refusal } = await request(url.href, options, "blob");
    setProblem(refusal ? refusalText(refusal) : "");
    if (refusal) return;
    const href = URL.createObjectURL(answer);
    Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }

  return (
    <>
      <button type="button" class="button" onClick={save}>
        {label}
      </button>
      <Problem text={problem} />
    </>
  );
}
