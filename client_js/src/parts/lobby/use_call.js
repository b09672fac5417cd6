/** @import { Lobby } from "./use_lobby.js" */
import { useEffect } from "preact/hooks";
import { Stored } from "../../client/storage/stored.js";
import { currentPath, go } from "../../ui/navigation.js";
import { isOwn } from "./use_lobby.js";

/** @type {Stored<string>} */
const followed = new Stored("followed_call", (value) => typeof value === "string");

/**
 * The party that an owner is calling this browser to, if any. A call lasts for as long as its party
 * takes players, which needs no trust in this device's clock.
 * @param {Lobby} lobby
 */
export function calledParty(lobby) {
  const { call, parties, you } = lobby;
  if (you === null || isOwn(lobby)) return undefined;
  return parties.find(({ code, is_open }) => code === call?.code && is_open);
}

/**
 * Goes to the party that an owner calls everyone to, but only once, so that Back works.
 * @param {Lobby} lobby One that this browser attends.
 * @param {boolean} [isFree] False holds the call back, as during a match.
 */
export function useCall(lobby, isFree = true) {
  const { call } = lobby;
  const isDue = isFree && Boolean(calledParty(lobby));
  useEffect(() => {
    if (!call || !isDue || followed.read() === `${call.code} ${call.at}`) return;
    followed.write(`${call.code} ${call.at}`);
    if (currentPath() !== `p/${call.code}`) go(`p/${call.code}`);
  }, [isDue, call?.code, call?.at]);
}
