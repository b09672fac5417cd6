// The challenges that wait for the current person, and the app's badge, which counts them.
/** @import { ListedChallenge } from "../../client/protocol.js" */
import { api } from "../../client/api.js";
import { currentPerson } from "../../client/storage/people.js";

/** @param {ListedChallenge} challenge */
export const isNews = ({ waits, unseen }) => waits || Boolean(unseen);

/** Goes up with each request and each change of person, so that a late answer sets no badge. */
let turn = 0;

/**
 * Zero clears it. Only a secure page has a badge, and iOS refuses one without notifications.
 * @param {number} count
 */
export function setBadge(count) {
  turn++;
  navigator.setAppBadge?.(count).catch(() => {});
}

/** Only for someone whom the server keeps. The answer says whose it is. */
export async function loadChallenges() {
  const [own, { player }] = [++turn, currentPerson()];
  const reply = await api("GET /api/me/challenges", {});
  if (reply.refusal) return reply;
  if (own === turn) setBadge(reply.answer.challenges.filter(isNews).length);
  return { answer: { ...reply.answer, player } };
}

/** Call it when the current person has finished a go, or has seen results. */
export function refreshBadge() {
  if ("setAppBadge" in navigator && currentPerson().player) loadChallenges();
}
