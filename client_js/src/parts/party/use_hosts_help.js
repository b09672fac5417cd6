/** @import { HelpStep } from "../../client/storage/preferences.js" */
import { useLayoutEffect } from "preact/hooks";
import { updatePerson, usePeople } from "../../client/storage/people.js";
import { helpStep } from "../../client/storage/preferences.js";

/**
 * Puts a host's step of help in place of the device's. The person can still choose another, which
 * holds for as long as hosts set this same step.
 * @param {HelpStep | undefined} helpInstead Without one, the device's step stays.
 */
export function useHostsHelp(helpInstead) {
  const { current: person } = usePeople();
  const help = ((person.helpInstead ?? helpInstead) === helpInstead && person.help) || helpInstead;
  useLayoutEffect(() => {
    if (!helpInstead || !help) return;
    return helpStep.override(help, (help) => updatePerson(person.secret, { help, helpInstead }));
  }, [help, helpInstead, person.secret]);
}
