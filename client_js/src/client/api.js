/** @import { Refusal } from "./protocol.js" */
/** @import { Routes, SheetRoute } from "./routes.js" */
import { root } from "./site.js";
import { noteSignedOut, ownSecret, signInOf } from "./storage/people.js";

/** A network that is past its share of the server is answered late, rather than refused. */
const ANSWER_WITHIN_MS = 30000;
const JSON_TYPE = { "Content-Type": "application/json" };

/**
 * @template T
 * @typedef {{answer: T, refusal?: undefined} | {answer?: undefined, refusal: Refusal}} Reply
 */

/**
 * What a route takes: each `{name}` in its path, and its `query` and `body`. An empty `secret`
 * asks as nobody.
 * @template {keyof Routes} Route
 * @typedef {Routes[Route]["request"]
 *   & {secret?: string, headers?: Record<string, string>, keepalive?: boolean}} Request
 */

/**
 * @template {SheetRoute} Route
 * @overload
 * @param {Route} route
 * @param {Request<Route> & {query: {format: "csv" | "xlsx"}}} request
 * @returns {Promise<Reply<Blob>>}
 */
/**
 * @template {keyof Routes} Route
 * @overload
 * @param {Route} route
 * @param {Request<Route>} request
 * @returns {Promise<Reply<Routes[Route]["answer"]>>}
 */
/**
 * Calls the server, as in `api("GET /api/tables/{code}", { code })`. It never throws: no answer,
 * or a proxy's error page, is a refusal like any other. An answer that isn't JSON is a `Blob`.
 * @param {string} route
 * @param {any} request
 * @returns {Promise<Reply<any>>}
 */
export async function api(route, request) {
  const { query = {}, body, secret = ownSecret(), headers, keepalive, ...path } = request;
  const [method, template] = route.split(" /");
  const filled = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name]));
  const url = new URL(root + filled);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, value);
  }
  const isJson = body && !(body instanceof Uint8Array);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(url.href, {
      method,
      // Over plain HTTP, the secret is all that tells this request from one that another site
      // caused. It is not in `Authorization`, where it would replace a proxy's own login.
      headers: {
        ...(secret && { "Shutbox-Secret": secret }),
        ...(isJson && JSON_TYPE),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : body,
      keepalive,
      signal: abort.signal,
    });
    if (!response.ok) {
      const refusal = await response.json();
      // A request with a second secret in its body doesn't say which of the two was refused.
      const isOwn = !body?.secret && signInOf(secret);
      if (refusal.reason === "signed_out" && isOwn) noteSignedOut(secret);
      return { refusal };
    }
    const isFile = /octet-stream|spreadsheet|csv/.test(response.headers.get("Content-Type") ?? "");
    return { answer: await (isFile ? response.blob() : response.json()) };
  } catch {
    return { refusal: { code: "unavailable", message: "" } };
  } finally {
    clearTimeout(timer);
  }
}

/** The server's time in milliseconds, or NaN if it doesn't answer. */
export async function serverTime() {
  const response = await fetch(`${root}api/site`, { cache: "no-store" }).catch(() => null);
  return Date.parse(response?.headers.get("date") ?? "");
}

/** @typedef {"GET /api/tables/{code}/history" | "GET /api/parties/{code}/history"} HistoryRoute */

/**
 * Every page of a game's history.
 * @template {HistoryRoute} Route
 * @param {Route} route
 * @param {string} code
 * @returns {Promise<Reply<Routes[Route]["answer"]["updates"]>>}
 */
export async function wholeHistory(route, code) {
  /** @type {any[]} */
  const updates = [];
  for (;;) {
    const request = { code, query: { after: updates.length } };
    const page = await api(/** @type {HistoryRoute} */ (route), request);
    if (page.refusal) return page;
    updates.push(...page.answer.updates);
    if (!page.answer.more || !page.answer.updates.length) return { answer: updates };
  }
}
