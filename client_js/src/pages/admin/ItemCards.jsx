/** @import { ComponentChildren } from "preact" */
/** @import { Item } from "../../client/protocol.js" */
import { lobbyPath, pathOfCode } from "../../client/links.js";
import { timeNow } from "../../client/storage/clock.js";
import { Emoji } from "../../ui/Emoji.jsx";
import { Link } from "../../ui/Link.jsx";
import { isolated, shownName, tableTitle } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import "./ItemCards.css";

const PICTURES = { table: "🎲", party: "🎉", challenge: "🏆", lobby: "🏠", person: "🙂" };
const MOST_NAMES = 4;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** @param {number} time */
function ago(time) {
  const ms = Math.max(0, Number(timeNow()) - time);
  const [unit, length] = UNITS.find(([, length]) => ms >= length) ?? ["second", Infinity];
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" });
  return words.format(-Math.floor(ms / length), unit);
}

/** @param {Item} item */
function Title({ kind, id, title, held_until }) {
  if (kind === "person") return <bdi translate={false}>{shownName(title)}</bdi>;
  const text = <bdi>{tableTitle({ quick: false, title }) || id}</bdi>;
  if (held_until) return text;
  return <Link to={kind === "lobby" ? lobbyPath(id) : pathOfCode(id, { kind })}>{text}</Link>;
}

/** @param {Item} item */
function Names({ people = [] }) {
  if (!people.length) return null;
  const names = people.slice(0, MOST_NAMES).map(({ name }) => isolated(shownName(name)));
  if (people.length > MOST_NAMES) names.push("…");
  return <p translate={false}>{names.join(", ")}</p>;
}

/** @param {Item} item */
const factsOf = ({ kind, id, phase, size, lobby, lobbies = [], made_at }) => [
  kind === "person" ? t("item.person") : `${t(`item.${kind}`)} ${isolated(id)}`,
  phase && t(`item.${phase}`),
  size && t("item.size", { count: size }),
  (lobby || lobbies.length) &&
    t("item.in", { name: (lobby ? [lobby] : lobbies).map(isolated).join(", ") }),
  made_at && ago(made_at),
];

/**
 * Games, lobbies and people, each with what an admin can do to it.
 * @param {{items: Item[], onChange: () => void, extra?: (item: Item) => ComponentChildren}} props
 *   `onChange` is called after something is removed or brought back.
 */
export function ItemCards({ items, extra }) {
  return (
    <ul class="item-cards">
      {items.map((item) => (
        <li key={`${item.kind} ${item.id}`}>
          <Emoji of={PICTURES[item.kind]} />
          <div class="item-about">
            <b>
              <Title {...item} />
            </b>
            {item.about && <p dir="auto">{item.about}</p>}
            <Names {...item} />
            <small class="soft">{factsOf(item).filter(Boolean).join("\u00a0· ")}</small>
          </div>
          {extra?.(item)}
        </li>
      ))}
    </ul>
  );
}
