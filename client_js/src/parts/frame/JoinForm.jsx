/** @import { ComponentChildren } from "preact" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { codeIn, isKey, keyIn, lobbyCodeIn } from "../../client/codes.js";
import {
  lobbyLinkIn,
  lobbyNameIn,
  lobbyPath,
  ME_PATH,
  pathOfCode,
  SIGN_IN,
  withCode,
} from "../../client/links.js";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { beginNavigation, go } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { giveKey } from "../keys/given_key.js";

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
 * @param {string} typed A code, a key, a link or a lobby's name.
 * @returns {Promise<Destination>}
 */
async function destination(typed) {
  const link = lobbyLinkIn(typed);
  if (link) return { path: link };
  // Before codes, since two groups of a key would pass for one, and go into an address.
  const key = keyIn(typed);
  if (key !== null) {
    if (!isKey(key)) return { problem: t("join.bad_key") };
    giveKey({ key, isFromLink: typed.includes("#") });
    return { path: ME_PATH + SIGN_IN };
  }
  const code = codeIn(typed);
  if (code) {
    const { answer, refusal } = await api("GET /api/codes/{code}", { code });
    if (answer?.kind === "challenge" && typed.includes("#")) {
      return { path: withCode(pathOfCode(code, answer), lobbyCodeIn(typed)) };
    }
    // With no answer, the table's page explains, or leads on once the server is back.
    if (refusal?.code !== "not_found") return { path: pathOfCode(code, answer) };
  }
  const lobby = await lobbyNamed(lobbyNameIn(typed));
  return code && !lobby.path ? { problem: t("join.unknown_code") } : lobby;
}

/**
 * @param {{label: string, problem?: string | null, look?: string, children?: ComponentChildren,
 *   onSubmit: (typed: string) => void}} props
 */
export function CodeForm({ label, problem, look, onSubmit, children }) {
  const [typed, setTyped] = useState("");
  return (
    <Form class="field-row" onSubmit={() => onSubmit(typed)}>
      <TextField
        label={label}
        value={typed}
        placeholder={t("join.example")}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        onChange={setTyped}
      />
      <Button label={t("join.submit")} type="submit" look={look} />
      <Problem text={problem ?? ""} />
      {children}
    </Form>
  );
}

export function JoinForm() {
  const [{ problem, empty }, setFound] = useState(/** @type {Destination} */ ({}));

  /** @param {string} typed */
  async function join(typed) {
    const isStillWanted = beginNavigation();
    const found = await destination(typed);
    if (!isStillWanted()) return;
    setFound(found);
    if (found.path) go(found.path);
  }

  return (
    <CodeForm label={t("join.label")} problem={problem} onSubmit={join}>
      {empty && (
        <LinkButton to={lobbyPath(empty)} label={t("lobby.visit", { name: empty })} look="quiet" />
      )}
    </CodeForm>
  );
}
