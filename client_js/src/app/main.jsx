// The page's entry, which `browser/gate.js` starts in any browser that is new enough.
import "../ui/theme.css";
import "../ui/forms.css";

import { render } from "preact";
import { clockWasWrong } from "../client/storage/clock.js";
import { loadLanguage } from "../ui/language.js";
import { ignoreStrayTaps } from "../ui/stray_taps.js";
import { checkClock } from "../ui/timers.js";
import { fetchAhead } from "./App.jsx";
import { keepUpWithTranslators } from "./browser/translators.js";
import { SocketsBlocked } from "./SocketsBlocked.jsx";
import { findPeople } from "./start.js";
import { showCachedTypeface } from "./typeface.js";
import { WithPeople } from "./WithPeople.jsx";
import "./browser/gate.css";

keepUpWithTranslators(document.body);
showCachedTypeface();

if (!CSS.supports("width: 1cqw")) {
  import("./browser/container_units.js").then((units) => units.measureContainers());
}

// Make these addresses absolute, or a browser would resolve them against each new address.
for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}

if (clockWasWrong.read()) checkClock();

Promise.all([findPeople(), loadLanguage()]).then(([{ restoring }]) => {
  fetchAhead();
  render(
    <>
      <SocketsBlocked />
      <WithPeople restoring={restoring} />
    </>,
    document.body.appendChild(document.createElement("div")),
  );
  ignoreStrayTaps();
});
