/** @import { FunctionComponent } from "preact" */
import { useEffect, useState } from "preact/hooks";
import { t } from "../text/translate.js";
import { Trouble } from "./Trouble.jsx";
import { reloadIfUpgraded } from "./upgrade.js";

/** @type {typeof import("./later.js") | undefined} */
let parts;

/**
 * Call it early when those parts are about to be needed.
 * @returns {Promise<boolean>} Whether they came.
 */
export async function fetchLaterParts() {
  parts = await import("./later.js").catch(() => undefined);
  return Boolean(parts);
}

/**
 * A component whose code is fetched when it is first shown, which keeps the first load small.
 * @template {object} Props
 * @param {(parts: typeof import("./later.js")) => FunctionComponent<Props>} pick
 * @returns {FunctionComponent<Props>}
 */
export function lazy(pick) {
  return function Lazy(props) {
    const [outcome, setOutcome] = useState("loading");
    const Loaded = parts && pick(parts);
    useEffect(() => {
      if (Loaded) return;
      fetchLaterParts().then(async (came) => {
        if (!came) await reloadIfUpgraded();
        setOutcome(came ? "loaded" : "failed");
      });
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // Only a reload helps: browsers remember a failed import.
    return outcome === "failed" ? (
      <div class="card narrow">
        <Trouble text={t("error.not_loaded")} onRetry={() => location.reload()} />
      </div>
    ) : null;
  };
}
