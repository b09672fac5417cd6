/** @import { HomeLobby } from "./use_home_lobby.js" */

import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { go } from "../../ui/navigation.js";
import { Toast } from "../../ui/Toast.jsx";
import { t } from "../../ui/text/translate.js";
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
            <Button label={t("call.go")} look="primary" onClick={() => go(`p/${party.code}`)} />
            <Button label={t("call.stay")} onClick={() => setDeclined(call.at)} />
          </span>
        </span>
      }
    />
  );
}
