/** @import { Party } from "../../../parts/party/use_party.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../../../parts/box/sound/sounds.js";
import { t } from "../../../ui/text/translate.js";
import { useLasting } from "../../../ui/timers.js";
import { FallingConfetti } from "./FallingConfetti.jsx";
import { NameList } from "./NameList.jsx";
import "./ShutBanner.css";

const SHOWN_MS = 4500;

/**
 * Celebrates each shut that this screen sees happen, without hiding the next roll.
 * @param {{party: Party}} props
 */
export function ShutBanner({ party: { players, round } }) {
  const shut = players.filter(({ status }) => status === "shut").map(({ player }) => player);
  const known = useRef(shut);
  const [shown, setShown] = useState(/** @type {string[]} */ ([]));
  useEffect(() => {
    const fresh = shut.filter((player) => !known.current.includes(player));
    known.current = shut;
    if (!fresh.length) return;
    setShown((earlier) => [...new Set([...fresh, ...earlier])]);
    play("shut");
  }, [round, shut.length]);
  const isOver = useLasting(shown.length > 0 && shown, SHOWN_MS);
  useEffect(() => void (isOver && setShown([])), [isOver]);
  // A host may replace a name, or remove its player, while the banner is up.
  const named = shown.flatMap((id) => players.filter(({ player }) => player === id));
  return (
    <div class="shut-alert" role="status">
      {named.length > 0 && (
        <>
          <FallingConfetti key={shown[0]} />
          <div class="shut-banner">
            <b>{t("screen.shut")}</b>
            <NameList players={named} most={2} />
          </div>
        </>
      )}
    </div>
  );
}
