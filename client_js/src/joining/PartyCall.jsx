/** @import { HomeLobby } from "./use_home_lobby.js" */
import { useState } from "preact/hooks";
import { t } from "../text/translate.js";
import { go } from "../ui/navigation.js";
import { Toast } from "../ui/Toast.jsx";
import { calledParty, useCall } from "./use_call.js";

/**
 * Follows an owner's call to a party, or asks first if that would break off a game.
 * @param {{homeLobby: HomeLobby, here: string, isBusy: boolean}} props `here` is this page's code.
 */
export function PartyCall({ homeLobby, here, isBusy }) {
  const { call } = homeLobby;
  const [declined, setDeclined] = useState(0);
  useCall(homeLobby, call?.at !== declined && (!isBusy || call?.code === here));
  const party = calledParty(homeLobby);
  if (!call || !party) return null;
  if (!isBusy || party.code === here || call.at === declined) return null;
  return (
    <Toast
      text={
        <span class="stack">
          {t("call.asked", { title: party.title })}
          <span class="button-row">
            <button type="button" class="button primary" onClick={() => go(`p/${party.code}`)}>
              {t("call.go")}
            </button>
            <button type="button" class="button" onClick={() => setDeclined(call.at)}>
              {t("call.stay")}
            </button>
          </span>
        </span>
      }
    />
  );
}
