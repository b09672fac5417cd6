// The classes whose door this device can find again, once its children have been signed out.
import { Stored } from "./stored.js";

/** A trolley of tablets goes round a whole school. */
const MOST_CLASSES = 40;

/** @type {Stored<[lobby: string, pass: string][]>} The latest first. */
const stored = new Stored(
  "door_passes",
  (value) => Array.isArray(value) && value.every((entry) => /^\w+$/.test(entry?.[1] ?? "")),
);

/** @param {string} lobby */
export const doorPass = (lobby) => stored.read()?.find(([name]) => name === lobby)?.[1];

/** @type {(lobby: string, pass: string) => void} */
export function keepDoorPass(lobby, pass) {
  if (doorPass(lobby) === pass) return;
  const others = (stored.read() ?? []).filter(([name]) => name !== lobby);
  stored.write([[lobby, pass], ...others.slice(0, MOST_CLASSES - 1)]);
}
