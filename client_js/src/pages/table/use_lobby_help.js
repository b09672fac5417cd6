/** @import { HomeLobby } from "../../parts/lobby/use_home_lobby.js" */
/** @import { HelpStep } from "../../client/storage/preferences.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { HELP_STEPS, helpStep } from "../../client/storage/preferences.js";
import { Stored } from "../../client/storage/stored.js";

/** @type {Stored<{instead: string, step: HelpStep}>} */
const chosen = new Stored("lobby_help", (value) => HELP_STEPS.includes(value?.step));

/**
 * Starts the helper at the lobby's step. A player's own choice lasts until the lobby's owner sets
 * another step.
 * @param {HomeLobby} homeLobby
 */
export function useLobbyHelp({ name, settings }) {
  const [own, setOwn] = useState(() => chosen.read());
  const first = settings?.helper === "off" ? undefined : settings?.helper;
  const instead = `${name} ${first}`;
  const step = own?.instead === instead ? own.step : first;
  useLayoutEffect(() => {
    if (!step) return;
    return helpStep.override(step, (picked) => {
      chosen.write({ instead, step: picked });
      setOwn(chosen.read());
    });
  }, [step, instead]);
}
