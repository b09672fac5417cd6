import "./shell/theme.css";
import "./shell/forms.css";

import { render } from "preact";
import { App } from "./shell/App.jsx";
import { loadLanguage } from "./shell/language.js";
import { SocketsBlocked } from "./shell/SocketsBlocked.jsx";
import { ignoreStrayTaps } from "./shell/stray_taps.js";

// A browser would resolve these again after each move within the page.
for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}

loadLanguage().then(() => {
  render(
    <>
      <SocketsBlocked />
      <App />
    </>,
    document.body.appendChild(document.createElement("div")),
  );
  ignoreStrayTaps();
});
