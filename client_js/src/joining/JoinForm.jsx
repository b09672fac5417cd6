import { useState } from "preact/hooks";
import { codeIn, transferCodeIn } from "../codes.js";
import { request } from "../connection/http.js";
import {
  fitsInAddress,
  lobbyLinkIn,
  lobbyPath,
  lobbyRoute,
  ME_PATH,
  pathOfCode,
  withoutClosingMarks,
} from "../links.js";
import { root } from "../site.js";
import { t } from "../text/translate.js";
import { beginNavigation, go } from "../ui/navigation.js";
import { Problem } from "../ui/Problem.jsx";
import { CodeField } from "./CodeField.jsx";

/**
 * Any name is a lobby's, so only one that is hosted or has games is told from a mistyped code.
 * @param {string} name
 */
async function isLobbyInUse(name) {
  if (!fitsInAddress(name)) return false;
  const { answer, refusal } = await request(root + lobbyRoute(name));
  if (refusal) return refusal.code === "not_allowed";
  return Boolean(answer.settings || answer.tables.length || answer.parties.length);
}

/**
 * Where a code, a link or a lobby's name leads, if anywhere.
 * @param {string} typed
 */
async function destination(typed) {
  const link = lobbyLinkIn(typed);
  if (link) return link;
  const transfer = transferCodeIn(typed);
  if (transfer) return `${ME_PATH}#${transfer}`;
  const code = codeIn(typed);
  if (code) {
    const { answer, refusal } = await request(`${root}api/codes/${code}`);
    // With no answer, the table's page explains, or finds the way once the server is back.
    if (refusal?.code !== "not_found") return pathOfCode(code, answer);
  }
  const name = withoutClosingMarks(typed.trim());
  return (await isLobbyInUse(name)) ? lobbyPath(name) : code && pathOfCode(code);
}

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  /** @param {Event} event */
  async function join(event) {
    event.preventDefault();
    const isStillWanted = beginNavigation();
    const path = await destination(typed);
    if (!isStillWanted()) return;
    setProblem(path ? "" : t("join.bad_code"));
    if (path) go(path);
  }

  return (
    <form class="field-row" onSubmit={join}>
      <CodeField label={t("join.label")} value={typed} onChange={setTyped} />
      <button type="submit" class="button">
        {t("join.submit")}
      </button>
      <Problem text={problem} />
    </form>
  );
}
