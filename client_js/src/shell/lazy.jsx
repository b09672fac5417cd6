/** @import { FunctionComponent } from "preact" */
import { useEffect, useState } from "preact/hooks";
import { t } from "../text/translate.js";
import { Trouble } from "./Trouble.jsx";

/**
 * A component whose code is fetched when it is first shown, which keeps the first load small.
 * @template {object} Props
 * @param {() => Promise<FunctionComponent<Props>>} load
 * @returns {FunctionComponent<Props>}
 */
export function lazy(load) {
  /** @type {FunctionComponent<Props> | undefined} */
  let Loaded;
  return function Lazy(props) {
    const [outcome, setOutcome] = useState("loading");
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // Only a reload helps: browsers remember a failed import, and an upgrade renames the file.
    return outcome === "failed" ? (
      <div class="card narrow">
        <Trouble text={t("error.not_loaded")} onRetry={() => location.reload()} />
      </div>
    ) : null;
  };
}
