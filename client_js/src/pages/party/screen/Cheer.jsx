/** @import { PartyPlayer } from "../../../client/protocol.js" */
/** @import { Overview } from "../overview.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../../../parts/box/sound/sounds.js";
import { t } from "../../../ui/text/translate.js";
import { NameList } from "./NameList.jsx";
import { Shower } from "./Shower.jsx";
import "./Cheer.css";

const CHEER_MS = 4500;

/**
 * Celebrates each shut that this screen sees happen, without hiding the next roll.
 * @param {{party: Overview}} props
 */
export function Cheer({ party }) {
  const shut = party.players.filter(({ status }) => status === "shut");
  const known = useRef(shut);
  const [cheered, setCheered] = useState(/** @type {PartyPlayer[]} */ ([]));
  useEffect(() => {
    const fresh = shut.filter(({ player }) => !known.current.some((old) => old.player === player));
    known.current = shut;
    if (!fresh.length) return;
    setCheered((earlier) => [
      ...fresh,
      ...earlier.filter((old) => !fresh.some(({ player }) => player === old.player)),
    ]);
    play("shut");
  }, [party.round, shut.length]);
  useEffect(() => {
    if (!cheered.length) return;
    const timer = setTimeout(() => setCheered([]), CHEER_MS);
    return () => clearTimeout(timer);
  }, [cheered]);
  // A host may replace a name, or remove its player, while the banner is up.
  const named = cheered.flatMap((old) =>
    party.players.filter(({ player }) => player === old.player),
  );
  return (
    <div class="cheer" role="status">
      {named.length > 0 && (
        <>
          <Shower key={cheered[0].player} />
          <div class="cheer-banner">
            <b>{t("show.shut")}</b>
            <NameList players={named} most={2} />
          </div>
        </>
      )}
    </div>
  );
}
