/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */

import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { peopleRestored } from "../../client/keeping.js";
import { choosePerson, currentPerson } from "../../client/storage/people.js";
import { useAction } from "../../ui/actions.jsx";
import { Problem } from "../../ui/forms.jsx";
import { fetchLaterParts } from "../../ui/lazy.jsx";
import { beginNavigation, navigateAfter } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { useMayHost } from "../hosting/use_may_host.js";
import { goToTable } from "../options/intent.js";
import { getReady, whyKeptOut } from "../person/admission.js";
import { WhoIsPlaying } from "../person/PersonChip.jsx";
import { mustAskWho } from "../person/use_who.js";

/**
 * Holds a seat and goes to it. Only a shared device asks anything first. The seat is at `table`,
 * if one is given and it still has room. Outside a hosted lobby it lists a game, as only hosts may.
 * @param {{lobby: string, lobbySettings?: LobbySettings | null, table?: string,
 *   button: (props: {label: string, busy: boolean, onClick: () => void}) => ComponentChildren}} props
 */
export function QuickPlay({ lobby, lobbySettings, table, button }) {
  const [isAsking, setAsking] = useState(false);
  const { run, busy, problem } = useAction(play, { typed: "lobby" });
  const isAllowed = useMayHost(!lobbySettings && !table);

  async function holdSeat() {
    const person = currentPerson();
    const refusal =
      (await whyKeptOut(person, lobbySettings ? lobby : null)) ?? (await getReady(person));
    if (refusal) return { refusal };
    return table
      ? { answer: { code: table } }
      : api("POST /api/lobbies/{name}/quick", { name: lobby });
  }

  async function play() {
    if (navigator.onLine) fetchLaterParts();
    const quick = { lobby, tries: 0 };
    return navigateAfter(holdSeat(), ({ code }) => goToTable(code, { quick }));
  }

  /** @param {LocalPerson} person */
  function playAs(person) {
    choosePerson(person);
    run();
  }

  async function press() {
    beginNavigation();
    await peopleRestored();
    if (mustAskWho()) setAsking(true);
    else playAs(currentPerson());
  }

  if (!isAllowed) return null;
  return (
    <>
      {button({ label: t("quick.play"), busy, onClick: press })}
      <Problem text={problem} />
      {isAsking && <WhoIsPlaying onChoose={playAs} onClose={() => setAsking(false)} />}
    </>
  );
}
