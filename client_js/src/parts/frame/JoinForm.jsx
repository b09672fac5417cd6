import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { codeIn, transferCodeIn } from "../../client/codes.js";
import { lobbyLinkIn, lobbyNameIn, lobbyPath, ME_PATH, pathOfCode } from "../../client/links.js";
import { Button } from "../../ui/Button.jsx";
import { Form, Problem } from "../../ui/forms.jsx";
import { Link } from "../../ui/Link.jsx";
import { beginNavigation, go } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { CodeField } from "../invite/CodeField.jsx";

/**
 * Where what was typed leads, or the `problem` with it. `empty` names a lobby that nobody uses.
 * @typedef {{path?: string, problem?: string, empty?: string}} Destination
 */

/**
 * Every name is a lobby, so one that has no host and no games may well be a mistyped code.
 * @param {string | null} name
 * @returns {Promise<Destination>}
 */
async function lobbyNamed(name) {
  const problem = t("join.bad_code");
  if (!name) return { problem };
  const { answer, refusal } = await api("GET /api/lobbies/{name}", { name });
  if (refusal?.code === "not_allowed") return { path: lobbyPath(name) };
  if (refusal) return { problem: refusal.code === "bad_message" ? problem : refusalText(refusal) };
  const isInUse = answer.settings || answer.tables.length || answer.parties.length;
  return isInUse ? { path: lobbyPath(name) } : { problem, empty: name };
}

/**
 * @param {string} typed A code, a link or a lobby's name.
 * @returns {Promise<Destination>}
 */
async function destination(typed) {
  const link = lobbyLinkIn(typed);
  if (link) return { path: link };
  const transfer = transferCodeIn(typed);
  if (transfer) return { path: `${ME_PATH}#${transfer}` };
  const code = codeIn(typed);
  if (code) {
    const { answer, refusal } = await api("GET /api/codes/{code}", { code });
    // With no answer, the table's page explains, or leads on once the server is back.
    if (refusal?.code !== "not_found") return { path: pathOfCode(code, answer) };
  }
  const lobby = await lobbyNamed(lobbyNameIn(typed));
  return code && !lobby.path ? { path: pathOfCode(code) } : lobby;
}

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [{ problem = "", empty }, setFound] = useState(/** @type {Destination} */ ({}));

  async function join() {
    const isStillWanted = beginNavigation();
    const found = await destination(typed);
    if (!isStillWanted()) return;
    setFound(found);
    if (found.path) go(found.path);
  }

  return (
    <Form class="field-row" onSubmit={join}>
      <CodeField label={t("join.label")} value={typed} onChange={setTyped} />
      <Button label={t("join.submit")} type="submit" />
      <Problem text={problem} />
      {empty && (
        <Link to={lobbyPath(empty)} class="button quiet">
          {t("lobby.visit", { name: empty })}
        </Link>
      )}
    </Form>
  );
}
