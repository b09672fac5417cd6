import { useState } from "preact/hooks";
import { request, signedBy } from "../connection/http.js";
import { root } from "../site.js";
import { ownSecret } from "../storage/identity.js";
import { refusalText } from "../text/refusals.js";
import { download } from "./download.js";
import { Problem } from "./Problem.jsx";

/**
 * Saves a route's CSV. A plain link would not do, since it can't say who is asking.
 * @param {{label: string, route: string, name: string}} props
 */
export function CsvButton({ label, route, name }) {
  const [problem, setProblem] = useState("");

  async function save() {
    const options = { headers: signedBy(ownSecret()) };
    const url = new URL(root + route);
    url.searchParams.set("format", "csv");
    const { answer, refusal } = await request(url.href, options, "blob");
    setProblem(refusal ? refusalText(refusal) : "");
    if (!refusal) download(answer, `${name}.csv`);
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
