/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { storedName } from "../../client/storage/identity.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Problem } from "../../ui/forms.jsx";
import { fetchLaterParts } from "../../ui/lazy.jsx";
import { NameForm } from "../../ui/NameForm.jsx";
import { beginNavigation, navigateAfter } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { goToTable } from "../options/intent.js";

/** @param {{label: string, busy: boolean, onClick: () => void}} props */
const plainButton = (props) => <Button look="primary large" {...props} />;

/**
 * The name comes first, because a seat is held for less time than a child needs to type one.
 * @param {{lobby: string, lobbySettings?: LobbySettings | null,
 *   button?: (props: Parameters<typeof plainButton>[0]) => ComponentChildren}} props
 */
export function QuickPlay({ lobby, lobbySettings, button = plainButton }) {
  const [asking, setAsking] = useState(false);
  const { run, busy, problem } = useAction(play);

  /** @param {string} name */
  async function play(name) {
    if (navigator.onLine) fetchLaterParts();
    const held = api("POST /api/lobbies/{name}/quick", { name: lobby });
    const quick = { lobby, name, tries: 0 };
    const refusal = await navigateAfter(held, ({ code }) => goToTable(code, { quick }));
    return refusal && refusalText(refusal, "lobby");
  }

  function press() {
    const name = storedName.read() ?? "";
    if (name || lobbySettings?.names === "made_up") return run(name);
    beginNavigation();
    setAsking(true);
  }

  if (asking) return <NameForm action={t("quick.go")} onName={play} focus />;
  return (
    <>
      {button({ label: t("quick.play"), busy, onClick: press })}
      <Problem text={problem} />
    </>
  );
}
