/** @import { Belongings } from "./belongings.js" */
import { useState } from "preact/hooks";
import { Stored } from "../../client/storage/stored.js";
import { adopt, areBelongings, wouldDisplace } from "./belongings.js";
import { keepCode } from "./given_code.js";

/** @type {Stored<Belongings | null>} Its code is spent, so it must outlast a reload. */
const waiting = new Stored("arrived", (value) => value === null || areBelongings(value));

/**
 * Belongings that come by code or by file. They wait for a yes if they would displace anything.
 * @param {() => void} onAdopted
 */
export function useArrival(onAdopted) {
  const [stage, setStage] = useState(
    /** @type {"asking" | "put_off" | "kept" | "kept_for_now"} */ ("asking"),
  );
  const [, redraw] = useState({});

  /** @param {Belongings | null} belongings */
  function hold(belongings) {
    waiting.write(belongings);
    setStage("asking");
    redraw({});
  }

  /** @param {Belongings} belongings */
  function accept(belongings) {
    const lasts = adopt(belongings);
    keepCode(null);
    if (waiting.read()?.secret === belongings.secret) hold(null);
    setStage(lasts ? "kept" : "kept_for_now");
    onAdopted();
  }

  return {
    stage,
    waiting: waiting.read(),
    /** @param {Belongings} belongings */
    arrive: (belongings) => (wouldDisplace(belongings) ? hold : accept)(belongings),
    accept,
    putOff: () => setStage("put_off"),
    askAgain: () => setStage("asking"),
    discard: () => hold(null),
  };
}
