// A child who signs in on a teacher's or an admin's device must not be left with their rights.
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { api } from "../../client/api.js";
import { syncPeople } from "../../client/keeping.js";
import { site } from "../../client/site.js";
import { dropPerson, signIns, updatePerson } from "../../client/storage/people.js";
import { askDoor } from "./admission.js";

/** A device's last use is noted once an hour, so one that is in use can seem nearly this idle. */
const IN_USE_MS = 3_600_000;

/**
 * Takes every class's owner, admin and invited host out of the people who are offered here. An admin
 * or an owner of this `lobby` who is at another device too is signed out. Any other is only put
 * aside, since a sign-out could leave them with no way back in.
 * @param {string} lobby The one that a child is about to play in.
 */
export async function clearOfTeachers(lobby) {
  const adults = signIns().filter(({ player, roster }) => player && !roster);
  await Promise.all(adults.map((person) => stepAside(person, lobby)));
}

/** @type {(person: LocalPerson, lobby: string) => Promise<void>} */
async function stepAside({ secret }, lobby) {
  const { answer: me, refusal } = await api("GET /api/me", { secret });
  // Someone who can't be looked up just now may be a teacher.
  if (!me) return updatePerson(secret, { isAside: refusal.code !== "not_found" });
  const owned = me.lobbies.filter(({ is_owner }) => is_owner).map(({ name }) => name);
  const [{ answer: rights }, signs] = await Promise.all([
    api("GET /api/hosts/me", { secret }),
    Promise.all(owned.map((name) => askDoor(name, secret))),
  ]);
  const isStaff = !rights || rights.is_admin || (site.hosts === "invited" && rights.may_host);
  if (!isStaff && !signs.some(({ answer }) => !answer || answer.has_pupils)) return;
  updatePerson(secret, { isAside: true });

  const own = me.devices.find(({ current }) => current);
  if (!own || !(rights?.is_admin || owned.includes(lobby))) return;
  if (!me.devices.some((other) => other !== own && other.used_at > own.used_at - IN_USE_MS)) return;
  const { answer } = await api("DELETE /api/me/devices/{device}", { secret, device: own.device });
  if (!answer) return;
  dropPerson(secret);
  await syncPeople();
}
