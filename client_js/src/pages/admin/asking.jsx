// How the admins' pages ask the server. A deed may change any list, so each reloads after one.
/** @import { ComponentChildren } from "preact" */
/** @import { Reply, Request } from "../../client/api.js" */
/** @import { Routes } from "../../client/routes.js" */
import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { isTemporary, usePolled } from "../../ui/loading.jsx";

const RETRY_MS = 5000;

const Shared = createContext({ version: "", reload: () => {}, onOusted: () => {} });

/**
 * `onOusted` is called once the server says that this person is no longer an admin.
 * @param {{tab: string, onOusted: () => void, children: ComponentChildren}} props
 */
export function Asking({ tab, onOusted, children }) {
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((count) => count + 1);
  const value = { version: `${tab} ${reloads}`, reload, onOusted };
  return <Shared.Provider value={value}>{children}</Shared.Provider>;
}

/**
 * A route's answer. The last one stays while it is asked for again, and beside a refusal, so that
 * the admin keeps their place.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Request<Route>} request
 * @param {number} [everyMs] Without it, time alone doesn't reload it.
 */
export function useAnswer(route, request, everyMs = 0) {
  const { version, reload, onOusted } = useContext(Shared);
  const key = JSON.stringify([route, request]);
  const last = useRef(/** @type {Routes[Route]["answer"] | undefined} */ (undefined));

  async function load() {
    const { answer = last.current, refusal } = await api(route, request);
    if (refusal?.reason === "not_admin") onOusted();
    return { answer: { key, version, answer, refusal } };
  }

  const loaded = usePolled(key, load, {
    version,
    pause: ({ refusal }) => (isTemporary(refusal) ? RETRY_MS : everyMs),
  });
  const { answer, refusal, version: answered } = loaded?.key === key ? loaded : {};
  last.current = answer;
  return { answer, refusal, isLoading: answered !== version, retry: reload };
}

/** Gives `api` for a deed. A refusal reloads too, since it may mean that the page is out of date. */
export function useDeed() {
  const { reload } = useContext(Shared);
  /** @type {<Route extends keyof Routes>(route: Route, request: Request<Route>) => Promise<Reply<Routes[Route]["answer"]>>} */
  return (route, request) => api(route, request).finally(reload);
}
