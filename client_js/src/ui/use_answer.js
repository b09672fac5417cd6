/** @import { Reply } from "../client/connection/http.js" */
/** @import { Refusal } from "../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../client/connection/http.js";
import { root } from "../client/site.js";

/**
 * The server's answer at `path`. A late answer for an earlier path is never shown.
 * @template T
 * @param {string | null} path Null asks nothing.
 * @param {(url: string) => Promise<Reply<T>>} [ask]
 * @returns {{answer?: T, refusal?: Refusal, retry: () => void}}
 */
export function useAnswer(path, ask = request) {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState(/** @type {{key: string, reply: Reply<T>} | null} */ (null));
  const key = `${tries} ${path}`;
  useEffect(() => {
    let wanted = true;
    if (path) ask(root + path).then((reply) => wanted && setGot({ key, reply }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...(got?.key === key ? got.reply : {}), retry: () => setTries(tries + 1) };
}
