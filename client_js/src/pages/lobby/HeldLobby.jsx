// A lobby that has been given up, while its name is held.
/** @import { Hold } from "../../client/protocol.js" */
/** @import { OpenLobby } from "./LobbyFrame.jsx" */
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { MAIN_LOBBY } from "../../client/links.js";
import { forgetLobby, rememberLobby } from "../../client/storage/lobbies.js";
import { Card } from "../../ui/cards.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { dateAndTime, t } from "../../ui/text/translate.js";
import { OwnerButton } from "./OwnerButton.jsx";

/** No socket tells of the end of a hold. */
const HOLD_EVERY_MS = 60_000;

/** @param {OpenLobby} lobby The hold is undefined until it is known, and for a hosted lobby. */
export function useHold({ name, settings, you }) {
  const [erasures, setErasures] = useState(0);
  const load = () => api("GET /api/lobbies/{name}/hold", { name });
  const hold = usePolled(!settings && name !== MAIN_LOBBY && `${name} ${you}`, load, {
    version: erasures,
    pause: ({ until }) => (until ? HOLD_EVERY_MS : 0),
  });
  // The server no longer lists it, and its owner must find it again days later. It is noted before
  // the page is drawn, since they may close the tab as soon as they see that it is given up.
  useLayoutEffect(() => void (hold?.title && rememberLobby({ name, title: hold.title })), [hold]);

  function onErased() {
    forgetLobby(name);
    setErasures(erasures + 1);
  }

  return { hold, onErased };
}

/** @param {{hold?: Hold, onErased: () => void}} props */
export function HeldLobby({ hold, onErased }) {
  if (!hold?.until) return null;
  const until = dateAndTime(hold.until);
  if (hold.is_removed) {
    return (
      <Card heading={t("held.removed")}>
        <p>{t("held.removed.about", { until })}</p>
      </Card>
    );
  }
  return (
    <Card heading={t("held.heading")}>
      <p>{t(hold.title ? "held.yours" : "held.about", { until })}</p>
      {hold.title && <OwnerButton does="restore" look="primary" />}
      {hold.title && <OwnerButton does="eraseHeld" onDone={onErased} />}
    </Card>
  );
}
