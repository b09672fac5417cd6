// The challenges that wait for the current person, and the app's badge, which counts them.
/** @import { ListedChallenge } from "../../client/protocol.js" */
import { api } from "../../client/api.js";
import { currentPerson } from "../../client/storage/people.js";

/** @param {ListedChallenge} challenge */
export const isNews = ({ waits, unseen }) => waits || Boolean(unseen);

/** Goes up with each request and each change of person, so that a late answer sets no badge. */
let turn = 0;
/** @type {ListedChallenge[] | undefined} What the badge counts, if this page has asked. */
let counted;

/**
 * Only a secure page has a badge, and iOS refuses one to an app that may not send notifications.
 * @param {ListedChallenge[]} [news] Without any, it is cleared.
 */
export function setBadge(news) {
  turn++;
  counted = news;
  navigator.setAppBadge?.(news?.length ?? 0).catch(() => {});
}

/** Only for someone whom the server keeps. The answer says whose it is. */
export async function loadChallenges() {
  const [own, { player }] = [++turn, currentPerson()];
  const reply = await api("GET /api/me/challenges", {});
  if (reply.refusal) return reply;
  if (own === turn) setBadge(reply.answer.challenges.filter(isNews));
  return { answer: { ...reply.answer, player } };
}

/** @param {string} code A challenge whose results so far a kept person has seen. */
export async function noteSeen(code) {
  const reply = await api("PUT /api/me/challenges/{code}", { code });
  const mayCountIt = counted?.some((challenge) => challenge.code === code) ?? true;
  if (mayCountIt && "setAppBadge" in navigator) loadChallenges();
  return reply;
}
