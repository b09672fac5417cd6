/** @import { Go } from "./use_go.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { usePeople } from "../../client/storage/people.js";
import { goAt, useMe, usePauseUntilCounted } from "../../parts/person/use_me.js";
import { useLoaded } from "../../ui/loading.jsx";

/**
 * Makes a go part of its player's record from its first move, and gives that record.
 * @param {Go} go
 * @param {string} date
 */
export function useGoRecord({ seated, isBegun }, date) {
  const { current: person } = usePeople();
  const [wasKept] = useState(Boolean(person.player));
  const code = seated?.party.code ?? "";
  const isOver = seated?.party.phase === "finished";

  /** @returns {Promise<import("../../client/api.js").Reply<unknown>>} */
  function note() {
    if (!isOver) return api("PUT /api/me/places/{code}", { code });
    // The server counts by itself only a go that ended after it began to keep the player.
    return api("POST /api/me/imports", { body: { games: [code] } });
  }

  const isToNote = person.player && isBegun && !(isOver && wasKept);
  const noted = useLoaded(isToNote ? `${code} ${isOver}` : null, note, { retries: true });
  const pause = usePauseUntilCounted(isOver && code);
  return useMe({
    version: [isOver, Boolean(noted.answer)],
    pause: (me) => (goAt(me, date).state === "done" ? 0 : pause),
  });
}
