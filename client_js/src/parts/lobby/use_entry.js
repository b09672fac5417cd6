// How a lobby's pages, its challenges and its wall get in, by the code in the address.
/** @import { Refusal } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
/** @import { Viewer } from "./use_lobby.js" */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { lobbyCodeIn } from "../../client/codes.js";
import { peopleRestored } from "../../client/keeping.js";
import { fitsInAddress, MAIN_LOBBY, withCode } from "../../client/links.js";
import { doorPass } from "../../client/storage/door_passes.js";
import { ownSecret } from "../../client/storage/people.js";
import { isTemporary, useRetries } from "../../ui/loading.jsx";
import { adoptLobbysName, getReady, whyKeptOut } from "../person/admission.js";
import { useClassDoor } from "./class_door.js";
import { useLobby } from "./use_lobby.js";

const codeFromLink = () => (history.state?.showsOwnCode ? null : lobbyCodeIn(location.hash));

export const dropCodeFromAddress = () =>
  history.replaceState(history.state, "", location.pathname + location.search);

/**
 * Keeps a lobby's code in the address bar, since people copy links from there. The history entry
 * is marked, so that this code is not taken for one that came in a link.
 * @param {string | null} code
 */
export function useCodeInAddress(code) {
  useLayoutEffect(() => {
    if (!code || location.hash === withCode("", code)) return;
    history.replaceState(
      { ...history.state, showsOwnCode: true },
      "",
      withCode(location.pathname, code),
    );
  });
}

/**
 * The code that someone last came with, for the next person who takes this tab. It is tried only once
 * for each, so that it can't undo a removal.
 * @type {Map<string, {code: string, triedBy: Set<string>}>} By the lobby's name in the address.
 */
const passedOn = new Map();

/**
 * @param {string} typed
 * @param {string} secret
 */
function codeFor(typed, secret) {
  const last = passedOn.get(typed);
  return codeFromLink() ?? (last && !last.triedBy.has(secret) ? last.code : null);
}

/**
 * @param {string} name
 * @param {LocalPerson} person
 * @param {string} code
 */
async function becomeMember(name, person, code) {
  const { secret } = person;
  await peopleRestored();
  /** @type {Refusal | null} */
  const refusal =
    secret === ownSecret() ? await whyKeptOut(person, name) : { code: "stale", message: "" };
  if (refusal) return { refusal };
  const reply = await api("POST /api/lobbies/{name}/members", { name, secret, body: { code } });
  // A mistyped code must not leave a nameless person on the device.
  if (reply.answer || reply.refusal.reason === "locked") await getReady(person);
  // Only an owner is told the code. Theirs is the picture that is printed on their key.
  const isPupil = reply.answer?.settings?.names === "made_up" && !("code" in reply.answer);
  if (isPupil) await adoptLobbysName(secret, name);
  return reply;
}

/**
 * Attends a lobby, and joins it with the code in the address, if there is one. The code leaves the
 * address once it is judged. At a locked door it stays, and is tried again when the door opens.
 * At a class, a stranger joins only once they have said at its `door` that they are a guest.
 * @param {string | null} typed Null attends none.
 * @param {LocalPerson} person
 * @param {boolean} isForPlayers Whether the page is one that a class's tablet may be left on.
 */
export function useEntry(typed, person, isForPlayers) {
  const { secret } = person;
  const code = typed && fitsInAddress(typed) ? codeFor(typed, secret) : null;
  const [tried, setTried] = useState(/** @type {{refusal?: Refusal} | null} */ (null));
  const [name, setName] = useState(/** @type {string | undefined} */ (undefined));
  const refusal = tried?.refusal;
  const waitsWith = code && refusal?.reason === "locked" ? code : undefined;
  const door = useClassDoor(typed, Boolean(code || (isForPlayers && typed && doorPass(typed))));
  const isHeld = door.holds || (code && !tried);
  const lobby = useLobby(door.isShown ? null : typed, isHeld ? null : { code: waitsWith, name });

  async function join() {
    if (!typed || !code || door.holds) return;
    const reply = await becomeMember(typed, person, code);
    if (code !== codeFor(typed, secret) || secret !== ownSecret()) return;
    if (reply.refusal?.reason !== "locked" && !isTemporary(reply.refusal)) {
      dropCodeFromAddress();
      const triedBy = (passedOn.get(typed)?.triedBy ?? new Set()).add(secret);
      for (const name of [typed, reply.answer?.name ?? typed])
        passedOn.set(name, { code, triedBy });
    }
    setTried(reply);
  }

  const isDoorOpen = Boolean(waitsWith && lobby.name && lobby.standing !== "waiting");
  useEffect(() => void join(), [code, door.holds]);
  useEffect(() => void (isDoorOpen && join()), [isDoorOpen]);
  useRetries(isTemporary(refusal) && refusal, join);
  const codeRefusal = lobby.closed?.reason === "wrong_code" ? lobby.closed : refusal;
  const shown = codeRefusal?.reason === "locked" ? null : codeRefusal;
  return { lobby, codeRefusal: shown, name, setName, door: { ...door, code } };
}

/**
 * A wall reads the lobby anonymously, by the code in its address. If that is refused, it asks as
 * this browser's own player, so an owner's wall follows the lobby to a new code by itself.
 * @param {string} typed
 * @param {Viewer} [viewer] The watch page's. That says who it is from the start, since a seat is
 *   offered only to those who may take it. In the main lobby, anyone may.
 */
export function useWallEntry(typed, viewer) {
  const given = lobbyCodeIn(location.hash) ?? undefined;
  const [refused, setRefused] = useState(/** @type {{code?: string} | null} */ (null));
  const isUsable = !refused || (given !== undefined && given !== refused.code);
  const code = isUsable ? given : undefined;
  const isAnonymous = viewer ? typed === MAIN_LOBBY : !refused;
  const lobby = useLobby(typed, { code, isAnonymous }, { wall: true, viewer });
  const { closed } = lobby;
  useLayoutEffect(() => void (closed && setRefused({ code: given })), [closed]);
  useCodeInAddress(lobby.code);
  const codeRefusal = closed && given && !isUsable ? { ...closed, reason: "wrong_code" } : null;
  return { lobby, code: lobby.code ?? code, codeRefusal };
}
