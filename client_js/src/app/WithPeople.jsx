import { useLayoutEffect, useState } from "preact/hooks";
import { placeAt } from "../client/links.js";
import { turnover } from "../client/storage/people.js";
import { usePath } from "../ui/navigation.js";
import { Toast } from "../ui/Toast.jsx";
import { rich, t } from "../ui/text/translate.js";
import { AfterSignOut } from "./AfterSignOut.jsx";
import { App } from "./App.jsx";

/**
 * The app, for the people who are here. It starts again when one is signed out or comes back, so
 * that no page goes on as someone who has gone.
 * @param {{restoring: Promise<unknown> | null}} props The request that may bring people back.
 */
export function WithPeople({ restoring }) {
  const [isRestoring, setRestoring] = useState(Boolean(restoring));
  const path = usePath();
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    restoring?.then(() => setRestoring(false));
    turnover.listener = () => redraw({});
  }, []);
  // Whatever is begun from the front page waits by itself, so a newcomer sees the dice at once.
  const isFront = placeAt(path).page === "front";

  function dismiss() {
    turnover.signedOut = null;
    redraw({});
  }

  const name = turnover.signedOut?.name;
  return (
    <>
      {(isFront || !isRestoring) && <App key={turnover.count} path={path} />}
      <AfterSignOut />
      {turnover.signedOut && (
        <Toast onDismiss={dismiss}>
          <span>
            {name ? rich("app.signed_out", { name: <bdi>{name}</bdi> }) : t("app.you_signed_out")}
          </span>
        </Toast>
      )}
    </>
  );
}
