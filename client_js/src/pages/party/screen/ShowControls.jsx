/** @import { ScreenVisit } from "../WithOverview.jsx" */

import { useState } from "preact/hooks";
import { SoundButton } from "../../../parts/frame/SoundButton.jsx";
import { OnlyHere } from "../../../parts/invite/OnlyHere.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { IconButton } from "../../../ui/Icon.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import { HostPanel } from "../host/HostPanel.jsx";
import { Steering } from "../host/Steering.jsx";
import "./ShowControls.css";

const fillScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/**
 * The show's corner. Only a host sees more than the sound and the way out.
 * @param {ScreenVisit} visit
 */
export function ShowControls(visit) {
  const [showsMore, setShowsMore] = useState(false);
  return (
    <>
      {visit.hosting && visit.party.phase === "waiting" && <OnlyHere />}
      <div class="show-controls">
        {visit.hosting && <Steering {...visit} />}
        {visit.hosting ? (
          <Button label={t("host.more")} onClick={() => setShowsMore(true)} />
        ) : (
          <Link to="" class="button">
            {t("app.name")}
          </Link>
        )}
        {document.fullscreenEnabled && (
          <IconButton shape="fill" label={t("show.full_screen")} onClick={fillScreen} />
        )}
        <SoundButton />
      </div>
      {showsMore && (
        <Dialog heading={t("host.heading")} onClose={() => setShowsMore(false)}>
          <HostPanel {...visit} />
        </Dialog>
      )}
    </>
  );
}
