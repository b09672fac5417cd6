/** @import { ComponentChildren } from "preact" */
import { Die } from "../box/Die.jsx";
import { t } from "../text/translate.js";
import { Link } from "./Link.jsx";
import { usePageTitle } from "./navigation.js";
import "./Page.css";

/**
 * `title` heads the page, and `tab` is for the browser's tab where that differs.
 * @param {{title?: string, tab?: string, wide?: boolean, children: ComponentChildren}} props
 */
export function Page({ title, tab = title, wide, children }) {
  usePageTitle(tab);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header>
        <Link to="" class="brand">
          <Die face={5} />
          {t("app.name")}
        </Link>
        {title && (
          <h1>
            <bdi>{title}</bdi>
          </h1>
        )}
      </header>
      <main>{children}</main>
    </div>
  );
}
