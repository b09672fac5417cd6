// What a table's or a party's page has to do with the lobby that the game is in.
/** @import { Lobby } from "./use_lobby.js" */
import { useEffect, useState } from "preact/hooks";
import { onWaking } from "../../client/connection/waking.js";
import { lobbyPath, MAIN_LOBBY } from "../../client/links.js";
import { currentPerson } from "../../client/storage/people.js";
import { Stored } from "../../client/storage/stored.js";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { useApi } from "../../ui/loading.jsx";
import { currentPath, go } from "../../ui/navigation.js";
import { Toast } from "../../ui/Toast.jsx";
import { t } from "../../ui/text/translate.js";
import { isOwn, useLobby } from "./use_lobby.js";

/** @typedef {ReturnType<typeof useHomeLobby>} HomeLobby */

/**
 * Attends the lobby that a table or party is in. `settings` is null unless someone hosts it and
 * this browser may read it, which a game's code alone doesn't allow until they take a seat.
 * @param {string | null} name
 * @param {string} [game] The game's code.
 * @param {boolean} [knocks] Whether to wait in the queue if the lobby is locked.
 */
export function useHomeLobby(name, game, knocks = true) {
  const named = name === MAIN_LOBBY ? null : name;
  const lobby = useLobby(named, { game, knocks });
  const { settings, standing, closed, lost } = lobby;
  const sign = useApi("GET /api/lobbies/{name}/door", named && closed ? { name: named } : null);
  const isHeard = lobby.name !== null || Boolean(sign.answer || sign.refusal);
  const barrier = standing === "banned" || closed?.reason === "banned" ? "banned" : null;
  return {
    ...lobby,
    name: named,
    /** Its name, once someone is known to host it. */
    hosted: settings || closed ? named : null,
    isPublic: name === MAIN_LOBBY || Boolean(settings?.public),
    givesNames: (settings ?? sign.answer)?.names === "made_up",
    speaksHelp: (settings ?? sign.answer)?.spoken,
    /** Why a seat would be refused just now. */
    keptOut: barrier ?? (standing === "waiting" ? "locked" : null),
    /** Whether it is too soon to know if a name must be asked for. */
    isAwaited: named !== null && !isHeard && !lost,
  };
}

/**
 * A link from a game to its lobby, for those who may go in.
 * @param {{homeLobby: HomeLobby}} props
 */
export function BackToLobby({ homeLobby: { name, settings, closed } }) {
  if (!name || closed) return null;
  const label = t("lobby.back", { name: settings?.title ?? name });
  return <LinkButton to={lobbyPath(name)} emoji="🏠" label={label} look="quiet" />;
}

/** @type {Stored<string>} */
const followed = new Stored("followed_call", (value) => typeof value === "string");

/**
 * Goes to the party that an owner calls everyone to, but only once, so that Back works. A call
 * lasts for as long as its party takes players, which needs no trust in this device's clock.
 * @param {Lobby} lobby One that this browser attends.
 * @param {boolean} [isFree] False holds the call back, as during a match.
 * @returns The party that is called, if any.
 */
export function useCall(lobby, isFree = true) {
  const { call, parties, you } = lobby;
  // Each scan of a card opens a new tab, and the one in view must not find the call used up.
  const isLeftBehind = document.hidden && Boolean(currentPerson().roster);
  const [, redraw] = useState({});
  useEffect(() => onWaking(() => redraw({})), []);
  const called = you === null || isOwn(lobby) ? null : call;
  const party = parties.find(({ code, is_open }) => code === called?.code && is_open);
  const due = isFree && !isLeftBehind && party && `${party.code} ${call?.at}`;
  useEffect(() => {
    if (!due || followed.read() === due) return;
    followed.write(due);
    if (currentPath() !== `p/${party.code}`) go(`p/${party.code}`);
  }, [due]);
  return party;
}

/**
 * Follows an owner's call to a party, or asks first if that would break off a game.
 * @param {{homeLobby: Lobby, here: string, isBusy: boolean}} props `here` is this page's code.
 */
export function PartyCall({ homeLobby, here, isBusy }) {
  const { call } = homeLobby;
  const [declined, setDeclined] = useState(0);
  const asks = isBusy && call?.code !== here;
  const party = useCall(homeLobby, !asks && call?.at !== declined);
  if (!call || !party || !asks || call.at === declined) return null;
  return (
    <Toast>
      <span class="stack">
        {t("call.asked", { title: party.title })}
        <span class="button-row">
          <Button
            emoji="🎉"
            label={t("call.go")}
            look="primary"
            onClick={() => go(`p/${party.code}`)}
          />
          <Button emoji="🎲" label={t("call.stay")} onClick={() => setDeclined(call.at)} />
        </span>
      </span>
    </Toast>
  );
}
