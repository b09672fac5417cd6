/** @import { LobbySettings } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { fitsInAddress, lobbyPath, withoutClosingMarks } from "../../client/links.js";
import { useAction } from "../../ui/actions.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { beginNavigation, go } from "../../ui/navigation.js";
import { badText, refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { becomeOwner } from "../keys/lasting_key.js";
import { PlayingAs } from "../person/PlayingAs.jsx";
import "./LobbyForm.css";

/** @typedef {LobbySettings["purpose"]} Purpose */

/** Whom a lobby can be for, each with its picture. The server has the settings for each. */
const PURPOSES = /** @type {const} */ ([
  ["class", "🎒"],
  ["club", "🏆"],
  ["family", "🏡"],
]);

/**
 * Makes a lobby the current person's own. One that they own already keeps its settings.
 * @param {string} name As it was typed, which makes a better title than the canonical one.
 * @param {Purpose} purpose
 * @returns {Promise<{problem?: string, exists?: boolean, isNew?: boolean}>} `exists` if it can be
 *   visited anyway.
 */
async function claim(name, purpose) {
  const found = await api("GET /api/lobbies/{name}", { name });
  if (found.refusal?.code === "not_allowed") return { problem: t("lobby.taken"), exists: true };
  if (found.refusal) return { problem: refusalText(found.refusal, "lobby") };
  const { settings } = found.answer;
  const first = { purpose, title: name, language: document.documentElement.lang };
  const body = settings ? {} : first;
  const { refusal } = await becomeOwner(() => api("PUT /api/lobbies/{name}", { name, body }));
  if (refusal?.reason === "held") return { problem: t("held.claim"), exists: true };
  const taken = refusal?.code === "not_allowed" && t(settings ? "lobby.taken" : "lobby.busy");
  const problem = taken || (refusal && refusalText(refusal, "lobby"));
  return { problem, exists: true, isNew: !settings };
}

/**
 * Claims the lobby that is typed and goes to it, or else the one that this page shows, `here`.
 * A new class goes on to its list. Enter gives the safest settings, a class's.
 * @param {{here?: string, focus?: boolean}} props
 */
export function LobbyForm({ here, focus }) {
  const [typed, setTyped] = useState("");
  const [toVisit, setToVisit] = useState("");
  const { run, busy, problem } = useAction(async (/** @type {Purpose} */ purpose) => {
    const name = here ?? withoutClosingMarks(typed.trim());
    setToVisit("");
    if (!fitsInAddress(name)) return badText("lobby");
    const isStillWanted = beginNavigation();
    const { problem, exists, isNew } = await claim(name, purpose);
    if (problem && exists && !here) setToVisit(name);
    const view = isNew && purpose === "class" ? "roster" : "";
    if (!problem && (view || !here) && isStillWanted()) go(lobbyPath(name, view));
    return problem;
  });
  return (
    <Form class="stack" onSubmit={() => run("class")}>
      {!here && <PlayingAs />}
      {!here && (
        <TextField
          label={t("lobby.host")}
          focus={focus}
          dir="auto"
          value={typed}
          placeholder={t("lobby.example")}
          autocomplete="off"
          onChange={setTyped}
        />
      )}
      <fieldset class="purposes">
        <legend>{t("purpose.question")}</legend>
        {PURPOSES.map(([purpose, picture]) => (
          <div key={purpose}>
            <span aria-hidden="true">{picture}</span>
            <Button
              label={t(`purpose.${purpose}`)}
              type={purpose === "class" ? "submit" : "button"}
              busy={busy}
              aria-describedby={`purpose-${purpose}`}
              onClick={() => purpose !== "class" && run(purpose)}
            />
            <small id={`purpose-${purpose}`} class="soft">
              {t(`purpose.${purpose}.about`)}
            </small>
          </div>
        ))}
      </fieldset>
      <Problem text={problem} />
      {toVisit && (
        <LinkButton to={lobbyPath(toVisit)} label={t("lobby.visit", { name: toVisit })} />
      )}
    </Form>
  );
}
