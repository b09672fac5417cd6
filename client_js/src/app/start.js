/** The bundle's entry: makes up for what this browser does or lacks, then starts the page. */
import "./main.jsx";
import "./browser/gate.css";
import { keepUpWithTranslators } from "./browser/translators.js";

keepUpWithTranslators(document.body);

if (!CSS.supports("width: 1cqw")) {
  import("./browser/container_units.js").then((units) => units.measureContainers());
}
