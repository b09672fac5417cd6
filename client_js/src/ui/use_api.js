/** @import { Reply, Request } from "../client/api.js" */
/** @import { Refusal } from "../client/protocol.js" */
/** @import { Routes } from "../client/routes.js" */
import { useEffect, useState } from "preact/hooks";
import { api } from "../client/api.js";

/**
 * What `load` gives, loaded again whenever `key` changes. A late answer for an earlier key is
 * never shown.
 * @template T
 * @param {string | null} key Null loads nothing.
 * @param {() => Promise<Reply<T>>} load
 * @returns {{answer?: T, refusal?: Refusal, retry: () => void}}
 */
export function useLoaded(key, load) {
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
  return { ...(got?.attempt === attempt ? got.reply : {}), retry: () => setTries(tries + 1) };
}

/**
 * The server's answer to one request.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Request<Route> | null} request Null asks nothing.
 */
export const useApi = (route, request) =>
  useLoaded(request && JSON.stringify([route, request]), () =>
    api(route, /** @type {Request<Route>} */ (request)),
  );
