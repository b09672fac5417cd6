/** @import { ComponentChildren } from "preact" */
import { Die } from "../box/Die.jsx";
import { t } from "../text/translate.js";
import { Link } from "./Link.jsx";
import { usePageTitle } from "./navigation.js";
import "./Page.css";

/** @param {{title?: string, children: ComponentChildren}} props */
export function Page({ title, children }) {
  usePageTitle(title);
  return (
    <div class="page">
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
