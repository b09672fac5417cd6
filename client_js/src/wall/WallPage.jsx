/** @import { Place } from "./wall_places.js" */

import { useEffect, useState } from "preact/hooks";
import { Page } from "../frame/Page.jsx";
import { OnlyHere } from "../invite/OnlyHere.jsx";
import { QrCode } from "../invite/QrCode.jsx";
import { useLobby } from "../joining/use_lobby.js";
import { lobbyPath } from "../links.js";
import { BadLobbyPage } from "../lobby/BadLobbyPage.jsx";
import { publicUrl } from "../site.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
import { useAddress } from "../ui/navigation.js";
import { Toast } from "../ui/Toast.jsx";
import { useWakeLock } from "../ui/use_wake_lock.js";
import { WallGrid } from "./WallGrid.jsx";
import { nextPlaces } from "./wall_places.js";
import "./WallPage.css";

const TIDY_EVERY_MS = 3000;

/** @param {{typed: string}} props */
export function WallPage({ typed }) {
  const { name, tables, lost, refusal } = useLobby(typed);
  const [places, setPlaces] = useState(/** @type {Place[]} */ ([]));
  const playing = (tables ?? []).filter((row) => row.phase === "playing").map((row) => row.code);
  useAddress(name && lobbyPath(name, "wall"));
  useWakeLock(!refusal);
  useEffect(() => {
    const tidy = () => setPlaces((shown) => nextPlaces(shown, playing, performance.now()));
    tidy();
    const timer = setInterval(tidy, TIDY_EVERY_MS);
    return () => clearInterval(timer);
  }, [tables]);
  if (refusal) return <BadLobbyPage refusal={refusal} />;

  const unseen = playing.filter((code) => !places.some((place) => place.code === code)).length;
  return (
    <Page title={name ?? typed} wide>
      <div class={places.length ? "wall" : "wall empty"}>
        {places.length > 0 && <WallGrid codes={places.map(({ code }) => code)} />}
        {name && (
          <div class="card wall-invite">
            <h2>{t("wall.join")}</h2>
            <QrCode path={lobbyPath(name)} />
            <Link to={lobbyPath(name)}>
              {publicUrl("").replace(/^\w+:\/\//, "") + decodeURIComponent(lobbyPath(name))}
            </Link>
            <OnlyHere />
            {places.length === 0 && <p class="soft">{t("wall.empty")}</p>}
            {places.length > 0 && unseen > 0 && <p>{t("wall.more", { count: unseen })}</p>}
          </div>
        )}
      </div>
      {lost && <Toast text={t("link.reconnecting")} />}
    </Page>
  );
}
