/** @import { Table } from "../../../client/protocol.js" */
import { useRef } from "preact/hooks";

/**
 * The names of the rules and options that have changed while this page has been watching.
 * @param {Table} table
 */
export function useChangedOptions({ rules, turn_seconds, coach, lobby }) {
  /** @type {Record<string, unknown>} */
  const now = { ...rules, turn_seconds, coach, lobby };
  const { current } = useRef({ first: now, changed: /** @type {Set<string>} */ (new Set()) });
  for (const name in now) {
    if (now[name] !== current.first[name]) current.changed.add(name);
  }
  return [...current.changed];
}
