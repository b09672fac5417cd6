/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../client/protocol.js" */

import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { storedName } from "../../client/storage/identity.js";
import { Button } from "../../ui/Button.jsx";
import { Problem } from "../../ui/forms.jsx";
import { fetchLaterParts } from "../../ui/lazy.jsx";
import { NameForm } from "../../ui/NameForm.jsx";
import { beginNavigation } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { goToTable } from "../options/intent.js";

/** @param {{busy: boolean, onClick: () => void}} press */
const plainButton = ({ busy, onClick }) => (
  <Button label={t("quick.play")} look="primary large" busy={busy} onClick={onClick} />
);

/**
 * The name comes first, because a seat is held for less time than a child needs to type one.
 * @param {{lobby: string, lobbySettings?: LobbySettings | null,
 *   button?: (press: Parameters<typeof plainButton>[0]) => ComponentChildren}} props
 */
export function QuickPlay({ lobby, lobbySettings, button = plainButton }) {
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  /** @param {string} name */
  async function play(name) {
    const isStillWanted = beginNavigation();
    if (navigator.onLine) fetchLaterParts();
    const held = await api("POST /api/lobbies/{name}/quick", { name: lobby });
    if (!isStillWanted()) return "";
    if (held.refusal) return refusalText(held.refusal, "lobby");
    goToTable(held.answer.code, { quick: { lobby, name, tries: 0 } });
    return "";
  }

  async function press() {
    const name = storedName.read() ?? "";
    if (!name && lobbySettings?.names !== "made_up") {
      beginNavigation();
      return setAsking(true);
    }
    if (busy) return;
    setBusy(true);
    setProblem(await play(name));
    setBusy(false);
  }

  if (asking) return <NameForm label={t("sit.name")} action={t("quick.go")} onName={play} focus />;
  return (
    <>
      {button({ busy, onClick: press })}
      <Problem text={problem} />
    </>
  );
}
