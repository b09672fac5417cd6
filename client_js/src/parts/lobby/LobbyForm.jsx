/** @import { LobbySettings } from "../../client/protocol.js" */
/** @import { Failure } from "../../ui/actions.jsx" */

import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { fitsInAddress, lobbyPath, withoutClosingMarks } from "../../client/links.js";
import { useAction } from "../../ui/actions.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { beginNavigation, go } from "../../ui/navigation.js";
import { badText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { Page } from "../frame/Page.jsx";
import { useMayHost } from "../hosting/use_may_host.js";
import { NotAHostPage } from "../hosting/WhoHosts.jsx";
import { becomeOwner } from "../keys/lasting_key.js";
import { FormHeader } from "../options/GameForm.jsx";
import { PictureChoices } from "../options/PictureChoices.jsx";
import { PlayingAs } from "../person/PlayingAs.jsx";

/** @typedef {LobbySettings["purpose"]} Purpose */

/** Whom a lobby can be for, each with its picture. The server has the settings for each. */
const PURPOSES = { class: "🎒", club: "🎯", family: "🏡" };

/**
 * Makes a lobby the current person's own. One that they own already keeps its settings.
 * @param {string} name As it was typed, which makes a better title than the canonical one.
 * @param {Purpose} purpose
 * @returns {Promise<{problem?: Failure, exists?: boolean, isNew?: boolean}>} `exists` if it can be
 *   visited anyway.
 */
async function claim(name, purpose) {
  const found = await api("GET /api/lobbies/{name}", { name });
  if (found.refusal?.code === "not_allowed")
    return { problem: () => t("lobby.taken"), exists: true };
  if (found.refusal) return { problem: found.refusal };
  const { settings } = found.answer;
  const first = { purpose, title: name, language: document.documentElement.lang };
  const body = settings ? {} : first;
  const { refusal } = await becomeOwner(() => api("PUT /api/lobbies/{name}", { name, body }));
  if (refusal?.reason === "held") return { problem: () => t("held.claim"), exists: true };
  const taken = () => t(settings ? "lobby.taken" : "lobby.busy");
  const problem =
    refusal?.code === "not_allowed" && refusal.reason !== "not_host" ? taken : refusal;
  return { problem, exists: true, isNew: !settings };
}

/**
 * Claims the lobby that is typed and goes to it, or else the one that this page shows, `here`.
 * A new class goes on to its list. A class is chosen at first, since its settings are the safest.
 * @param {{here?: string}} props
 */
export function LobbyForm({ here }) {
  const [typed, setTyped] = useState("");
  const [purpose, setPurpose] = useState(/** @type {Purpose} */ ("class"));
  const [toVisit, setToVisit] = useState("");
  const { run, busy, problem } = useAction(
    async () => {
      const name = here ?? withoutClosingMarks(typed.trim());
      setToVisit("");
      if (!here && !typed.trim()) return () => t("lobby.unnamed");
      if (!fitsInAddress(name)) return () => badText("lobby");
      const isStillWanted = beginNavigation();
      const { problem, exists, isNew } = await claim(name, purpose);
      if (problem && exists && !here) setToVisit(name);
      const view = isNew && purpose === "class" ? "roster" : "";
      if (!problem && (view || !here) && isStillWanted()) go(lobbyPath(name, view));
      return problem;
    },
    { typed: "lobby" },
  );
  return (
    <Form class={here ? "stack" : "options-form board stack"} onSubmit={run}>
      {!here && <FormHeader emoji="🏠" heading={t("front.lobby")} onBack={() => go("")} />}
      {!here && <PlayingAs />}
      {!here && (
        <TextField
          label={t("lobby.host")}
          dir="auto"
          value={typed}
          placeholder={t(purpose === "class" ? "lobby.example" : `lobby.example.${purpose}`)}
          autocomplete="off"
          onChange={setTyped}
        />
      )}
      <PictureChoices
        label={t("purpose.question")}
        value={purpose}
        pictures={PURPOSES}
        text={(name) => [t(`purpose.${name}`), t(`purpose.${name}.about`)]}
        onChange={setPurpose}
      />
      <Problem text={problem} />
      {toVisit && (
        <LinkButton to={lobbyPath(toVisit)} label={t("lobby.visit", { name: toVisit })} />
      )}
      <Button
        label={t("lobby.submit")}
        type="submit"
        look={here ? "" : "primary large"}
        busy={busy}
      />
    </Form>
  );
}

export function NewLobbyPage() {
  if (useMayHost() === false) return <NotAHostPage heading={t("front.lobby")} />;
  return (
    <Page tab={t("front.lobby")}>
      <LobbyForm />
    </Page>
  );
}
