// Loading an answer from the server, and what is shown until it has come.
/** @import { Reply, Request } from "../client/api.js" */
/** @import { Refusal } from "../client/protocol.js" */
/** @import { Routes } from "../client/routes.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../client/api.js";
import { onWaking } from "../client/connection/waking.js";
import { Button } from "./Button.jsx";
import { Problem } from "./forms.jsx";
import { refusalText } from "./text/refusals.js";
import { t } from "./text/translate.js";

const PAUSES_MS = [1000, 2000, 4000, 8000, 15000, 30000, 60000];
const POLL_RETRY_MS = 3000;

/** @param {Refusal | null | undefined} refusal */
export const isTemporary = (refusal) =>
  refusal?.code === "unavailable" || refusal?.code === "rate_limited";

/**
 * Tries again after each setback, later each time, and gives up after about two minutes.
 * @param {unknown} setback A new value for each one, and a falsy one for none.
 * @param {() => void} retry
 */
export function useRetries(setback, retry) {
  const tries = useRef(0);
  useEffect(() => {
    const pause = setback && PAUSES_MS[tries.current++];
    if (!pause) return;
    // The pages of a whole class must not all ask at the same moment.
    const timer = setTimeout(retry, Number(pause) * (0.75 + Math.random() / 2));
    return () => clearTimeout(timer);
  }, [setback]);
}

/**
 * What `load` gives, loaded again whenever `key` changes. A late answer for an earlier key is
 * never shown. One that the server did not give is asked for again when the network returns.
 * @template T
 * @param {string | null} key Null loads nothing.
 * @param {() => Promise<Reply<T>>} load
 * @param {{retries?: boolean}} [how] With `retries`, it tries again by itself after a refusal.
 * @returns {{answer?: T, refusal?: Refusal, retry: () => void}}
 */
export function useLoaded(key, load, { retries = false } = {}) {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState(/** @type {{attempt: string, reply: Reply<T>} | null} */ (null));
  const attempt = `${tries} ${key}`;
  useEffect(() => {
    let wanted = true;
    if (key) load().then((reply) => wanted && setGot({ attempt, reply }));
    return () => {
      wanted = false;
    };
  }, [attempt]);
  const reply = got?.attempt === attempt ? got.reply : undefined;
  const retry = () => setTries(tries + 1);
  useRetries(retries && reply?.refusal, retry);
  useEffect(() => (isTemporary(reply?.refusal) ? onWaking(retry) : undefined), [reply]);
  return { ...reply, retry };
}

/**
 * The server's answer to one request.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Request<Route> | null} request Null asks nothing.
 * @param {{retries?: boolean}} [how]
 */
export function useApi(route, request, how) {
  const load = () => api(route, /** @type {Request<Route>} */ (request));
  return useLoaded(request && JSON.stringify([route, request]), load, how);
}

/**
 * What `load` gives, kept up to date while the page is in view. It is loaded again when the device
 * wakes, after a refusal, and as `when` says. The last answer stays until the next has come.
 * @template T
 * @param {string | null | false} key A new one is loaded at once. A falsy one loads nothing.
 * @param {(last?: T) => Promise<Reply<T>>} load It is given the last answer only after a `pause`.
 * @param {{version?: unknown, delay?: (last: T) => number, pause?: (last: T) => number}} [when]
 *   A new `version` is loaded after `delay` ms, and that load covers any that came meanwhile.
 *   The same one is loaded again after `pause` ms, unless that is 0.
 */
export function usePolled(key, load, { version, delay, pause } = {}) {
  /** @typedef {{key: string, version: string, answer?: T, failed: boolean}} Loaded */
  const [loaded, setLoaded] = useState(/** @type {Loaded | null} */ (null));
  const latest = useRef({ load, version: "" });
  latest.current = { load, version: JSON.stringify(version) };
  const isStale = loaded?.version !== latest.current.version;

  useLayoutEffect(() => {
    if (!key) return setLoaded(null);
    let turn = 0;

    /** @param {T} [last] */
    const poll = async (last) => {
      const own = ++turn;
      const { load, version } = latest.current;
      const { answer = loaded?.answer, refusal } = await load(last);
      if (own === turn) setLoaded({ key, version, answer, failed: Boolean(refusal) });
    };
    /** @type {(ms: number, last?: T) => number} */
    const pollIn = (ms, last) => setTimeout(() => document.hidden || poll(last), ms);

    /** @type {number | undefined} */
    let timer;
    if (loaded?.key !== key) poll();
    else if (loaded.failed || !loaded.answer) timer = pollIn(POLL_RETRY_MS * (1 + Math.random()));
    else if (isStale) timer = pollIn(delay?.(loaded.answer) ?? 0);
    else if (pause?.(loaded.answer)) timer = pollIn(pause(loaded.answer), loaded.answer);
    const stop = onWaking(poll);
    return () => {
      turn++;
      clearTimeout(timer);
      stop();
    };
  }, [key, loaded, isStale]);
  return key ? loaded?.answer : undefined;
}

/**
 * Something that could not be fetched, and a way to try again.
 * @param {{text: string, onRetry: () => void}} props
 */
export function RetryPrompt({ text, onRetry }) {
  return (
    <div class="stack">
      <Problem text={text} />
      <Button label={t("error.retry")} onClick={onRetry} />
    </div>
  );
}

/**
 * Stands in for an answer that is on its way, or that failed.
 * @param {{answer?: unknown, refusal?: Refusal | null, retry: () => void}} props
 */
export function Awaited({ answer, refusal, retry }) {
  if (refusal) return <RetryPrompt text={refusalText(refusal)} onRetry={retry} />;
  return answer ? null : <p class="soft">{t("connection.loading")}</p>;
}
