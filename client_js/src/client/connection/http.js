/** @import { Refusal, Update } from "../protocol.js" */
import { ownSecret } from "../storage/identity.js";

/** A network that is past its share of the server is answered late, rather than refused. */
const ANSWER_WITHIN_MS = 30000;

/**
 * @template T
 * @typedef {{answer: T, refusal?: undefined} | {answer?: undefined, refusal: Refusal}} Reply
 */

/**
 * Never throws: no answer, or a proxy's error page, is a refusal like any other. Every request
 * has a secret, which over plain HTTP is all that tells it from one that another site caused.
 * @param {string} url
 * @param {RequestInit} [options]
 * @param {"json" | "blob"} [form] Of a good answer.
 * @returns {Promise<Reply<any>>}
 */
export async function request(url, options, form = "json") {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), ANSWER_WITHIN_MS);
  try {
    const headers = { ...signedBy(ownSecret()), ...options?.headers };
    const response = await fetch(url, { ...options, headers, signal: abort.signal });
    const answer = await response[response.ok ? form : "json"]();
    return response.ok ? { answer } : { refusal: answer };
  } catch {
    return { refusal: { code: "unavailable", message: "" } };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Not in `Authorization`, where it would replace the login that a proxy asked the browser for.
 * @param {string} secret
 */
const signedBy = (secret) => ({ "Shutbox-Secret": secret });

/**
 * @param {string} method
 * @param {string} url
 * @param {string} secret
 * @param {object} [body]
 */
export const signed = (method, url, secret, body) =>
  request(url, {
    method,
    headers: { ...signedBy(secret), "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });

/** @type {(url: string, secret: string, body?: object) => Promise<Reply<any>>} */
export const post = (url, secret, body) => signed("POST", url, secret, body);

/**
 * Every page of a table's history.
 * @param {string} url
 * @returns {Promise<Reply<Update[]>>}
 */
export async function wholeHistory(url) {
  /** @type {Update[]} */
  const updates = [];
  for (;;) {
    const page = await request(`${url}?after=${updates.length}`);
    if (page.refusal) return page;
    updates.push(...page.answer.updates);
    if (!page.answer.more || !page.answer.updates.length) return { answer: updates };
  }
}
