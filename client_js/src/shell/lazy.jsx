/** @import { FunctionComponent } from "preact" */
import { useEffect, useState } from "preact/hooks";
import { t } from "../text/translate.js";
import { Trouble } from "./Trouble.jsx";
import { reloadIfUpgraded } from "./upgrade.js";

/**
 * A component whose code is fetched when it is first shown, which keeps the first load small.
 * @template {object} Props
 * @param {(parts: typeof import("./later.js")) => FunctionComponent<Props>} pick
 * @returns {FunctionComponent<Props>}
 */
export function lazy(pick) {
  /** @type {FunctionComponent<Props> | undefined} */
  let Loaded;
  return function Lazy(props) {
    const [outcome, setOutcome] = useState("loading");
    useEffect(() => {
      import("./later.js").then(
        (parts) => {
          Loaded = pick(parts);
          setOutcome("loaded");
        },
        () => reloadIfUpgraded().then(() => setOutcome("failed")),
      );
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
