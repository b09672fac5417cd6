/** @import { Overview } from "../overview.js" */
import { useEffect, useRef } from "preact/hooks";
import { play } from "../../../parts/box/sound/sounds.js";

/**
 * Each change that the room sees is heard once. A shut's fanfare is its cheer's.
 * @param {Overview} party
 */
export function useShowSounds(party) {
  const heard = useRef(party);
  useEffect(() => {
    const before = heard.current;
    heard.current = party;
    if (party.phase === "finished") return void (before.phase === "playing" && play("shut"));
    if (party.size > before.size) play("pick");
    if (party.step === before.step && party.stage === before.stage) return;
    if (party.stage === "close") play("roll");
    if (party.stage === "shown") play(party.still_in ? "clack" : "ended");
    if (party.stage === "round_over") play("yours");
  }, [party]);
}
