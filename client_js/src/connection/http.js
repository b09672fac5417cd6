/** @import { Refusal } from "../protocol.js" */

const ANSWER_WITHIN_MS = 10000;

/**
 * Never throws: no answer, or a proxy's error page, is a refusal like any other.
 * @template T
 * @param {string} url
 * @param {string} secret
 * @param {object} body
 * @returns {Promise<{answer: T, refusal?: undefined} | {refusal: Refusal}>}
 */
export async function post(url, secret, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { Authorization: `Bearer ${secret}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    const answer = await response.json();
    return response.ok ? { answer } : { refusal: answer };
  } catch {
    return { refusal: { code: "unavailable", message: "" } };
  } finally {
    clearTimeout(timer);
  }
}
