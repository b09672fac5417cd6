/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */

import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * Saves only what was changed, so that two owners don't undo each other's work.
 * @param {{heading: string, settings: LobbySettings, act: Act,
 *   children: (shown: LobbySettings, change: (changes: Partial<LobbySettings>) => void)
 *     => ComponentChildren}} props
 */
export function SettingsFold({ heading, settings, act, children }) {
  const [changes, setChanges] = useState(/** @type {Partial<LobbySettings>} */ ({}));
  const [saved, setSaved] = useState(/** @type {object | null} */ (null));
  const [base, setBase] = useState(settings);
  const isSaved = saved === changes;
  // What was saved stays in view until the new settings come over the lobby's socket.
  const shown = isSaved && base !== settings ? settings : { ...settings, ...changes };

  /** @param {Partial<LobbySettings>} more */
  const change = (more) => setChanges((now) => ({ ...(now === saved ? {} : now), ...more }));

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    if (isSaved) return;
    setBase(settings);
    if (await act("PUT", "", changes)) setSaved(changes);
  }

  return (
    <Fold heading={heading}>
      <form class="stack" onSubmit={save}>
        {children(shown, change)}
        <Button
          label={t(isSaved ? "club.saved" : "club.save")}
          type="submit"
          look="primary"
          aria-disabled={isSaved}
          aria-live="polite"
        />
      </form>
    </Fold>
  );
}
