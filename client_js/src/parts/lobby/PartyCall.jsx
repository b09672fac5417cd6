/** @import { Lobby } from "./use_lobby.js" */
import { useEffect, useState } from "preact/hooks";
import { Stored } from "../../client/storage/stored.js";
import { Button } from "../../ui/Button.jsx";
import { currentPath, go } from "../../ui/navigation.js";
import { Toast } from "../../ui/Toast.jsx";
import { t } from "../../ui/text/translate.js";
import { isOwn } from "./use_lobby.js";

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
  const called = you === null || isOwn(lobby) ? null : call;
  const party = parties.find(({ code, is_open }) => code === called?.code && is_open);
  const due = isFree && party && `${party.code} ${call?.at}`;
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
          <Button label={t("call.go")} look="primary" onClick={() => go(`p/${party.code}`)} />
          <Button label={t("call.stay")} onClick={() => setDeclined(call.at)} />
        </span>
      </span>
    </Toast>
  );
}
