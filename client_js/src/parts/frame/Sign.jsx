/** @import { ComponentChildren } from "preact" */
import { Emoji } from "../../ui/Emoji.jsx";
import { Link } from "../../ui/Link.jsx";
import "./Sign.css";

/**
 * A wooden sign that heads a set of pages. A `.board` that comes next joins it, so that the two
 * look like the box.
 * @param {{title: string, children?: ComponentChildren}} props
 */
export const Sign = ({ title, children }) => (
  <div class="sign on-felt">
    <h1>
      <bdi>{title}</bdi>
    </h1>
    {children}
  </div>
);

/**
 * The tiles on a sign that lead to its pages.
 * @param {{tabs: [path: string, emoji: string, label: ComponentChildren][], current: string}} props
 */
export const SignTabs = ({ tabs, current }) => (
  <nav>
    {tabs.map(([path, emoji, label]) => (
      <Link key={path} to={path} aria-current={path === current && "page"}>
        <Emoji of={emoji} />
        {label}
      </Link>
    ))}
  </nav>
);
