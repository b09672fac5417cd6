/** @import { FunctionComponent } from "preact" */
import { useEffect, useState } from "preact/hooks";
import { api } from "../client/api.js";
import { site } from "../client/site.js";
import { RetryPrompt } from "./loading.jsx";
import { t } from "./text/translate.js";

/** Call it when a part of the page can't be fetched, since an upgrade renames those files. */
export async function reloadIfUpgraded() {
  const { answer } = await api("GET /api/site", {});
  if (answer && answer.build !== site.build) location.reload();
}

/**
 * Components whose code is fetched when one is first shown, which keeps the first load small.
 * @template Parts
 * @param {() => Promise<Parts>} load
 */
export function fetchedLater(load) {
  /** @type {Parts | undefined} */
  let parts;

  /**
   * Call it early when the components are about to be needed.
   * @returns {Promise<boolean>} Whether they loaded.
   */
  async function fetchParts() {
    parts = await load().catch(() => undefined);
    return Boolean(parts);
  }

  /**
   * @template {object} Props
   * @param {(parts: Parts) => FunctionComponent<Props>} pick
   * @returns {FunctionComponent<Props>}
   */
  function lazy(pick) {
    return function Lazy(props) {
      const [outcome, setOutcome] = useState("loading");
      const Loaded = parts && pick(parts);
      useEffect(() => {
        if (Loaded) return;
        fetchParts().then(async (loaded) => {
          if (!loaded) await reloadIfUpgraded();
          setOutcome(loaded ? "loaded" : "failed");
        });
      }, []);
      if (Loaded) return <Loaded {...props} />;
      // Only a reload helps: browsers remember a failed import.
      return outcome === "failed" ? (
        <div class="card narrow">
          <RetryPrompt text={t("error.not_loaded")} onRetry={() => location.reload()} />
        </div>
      ) : null;
    };
  }

  return { fetchParts, lazy };
}

/** @type {() => Promise<typeof import("../app/later.js")>} */
let loadLaterParts;

/**
 * Any layer may show a component of `app/later.js`, but no layer may import from `app/`. So the app
 * passes in the function that fetches it.
 * @param {typeof loadLaterParts} load
 */
export function provideLaterParts(load) {
  loadLaterParts = load;
}

export const { fetchParts: fetchLaterParts, lazy } = fetchedLater(() => loadLaterParts());
