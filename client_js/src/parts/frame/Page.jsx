/** @import { ComponentChildren } from "preact" */
/** @import { Rules } from "../../client/protocol.js" */

import { Link } from "../../ui/Link.jsx";
import { usePageTitle } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Die } from "../box/Die.jsx";
import { HelpButton } from "../learn/HelpButton.jsx";
import { LanguagePicker } from "./LanguagePicker.jsx";
import { SoundButton } from "./SoundButton.jsx";
import "./Page.css";

/**
 * `title` heads the page, and `tab` is for the browser's tab where that differs.
 * `rules` are those of the table that it shows. `wide` is for a projector.
 * @param {{title?: string, tab?: string, rules?: Rules, wide?: boolean,
 *   children: ComponentChildren}} props
 */
export function Page({ title, tab = title, rules, wide, children }) {
  usePageTitle(tab);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class={title && "titled"}>
        <Link to="" class="brand">
          <Die face={5} />
          <span>{t("app.name")}</span>
        </Link>
        {title && (
          <h1>
            <bdi>{title}</bdi>
          </h1>
        )}
        {!wide && (
          <div class="page-tools">
            <HelpButton rules={rules} />
            <SoundButton />
          </div>
        )}
      </header>
      <main>{children}</main>
      {!wide && (
        <footer>
          <LanguagePicker />
        </footer>
      )}
    </div>
  );
}
