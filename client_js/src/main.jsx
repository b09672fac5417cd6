import "./shell/theme.css";
import "./shell/forms.css";

import { render } from "preact";
import { App } from "./shell/App.jsx";

render(<App />, document.body.appendChild(document.createElement("div")));
