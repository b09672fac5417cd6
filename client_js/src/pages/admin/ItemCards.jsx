/** @import { ComponentChildren } from "preact" */
/** @import { Item } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { lobbyPath, pathOfCode } from "../../client/links.js";
import { timeNow } from "../../client/storage/clock.js";
import { Button } from "../../ui/Button.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Link } from "../../ui/Link.jsx";
import { isolated, shownName, tableTitle } from "../../ui/text/names.js";
import { dateAndTime, t } from "../../ui/text/translate.js";
import { ItemActions } from "./ItemActions.jsx";
import { useBlocks } from "./use_blocks.jsx";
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
  if (kind === "person")
    return <bdi translate={false}>{shownName(title) || t("item.nameless")}</bdi>;
  const text = <bdi>{tableTitle({ quick: false, title }) || id}</bdi>;
  if (held_until) return text;
  return <Link to={kind === "lobby" ? lobbyPath(id) : pathOfCode(id, { kind })}>{text}</Link>;
}

/** @param {Item} item Those who are blocked come first, so that a crowd doesn't hide them. */
function Names({ people = [] }) {
  const { isBlocked } = useBlocks();
  const named = people.filter(({ name }) => name);
  if (!named.length) return null;
  named.sort((a, b) => Number(isBlocked(b.player)) - Number(isBlocked(a.player)));
  const names = named.slice(0, MOST_NAMES).map(({ player, name }) => {
    const text = isolated(shownName(name));
    return isBlocked(player) ? t("item.name_blocked", { name: text }) : text;
  });
  if (named.length > MOST_NAMES) names.push("…");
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

/** @param {Item} item */
function Hold({ held_until, is_removed }) {
  if (!held_until) return null;
  const until = dateAndTime(held_until);
  return <p class="notice">{t(is_removed ? "item.removed" : "item.given_up", { until })}</p>;
}

/** @param {{item: Item, onChange: () => void, children: ComponentChildren}} props */
function ItemCard({ item, onChange, children }) {
  const [isOpen, setOpen] = useState(false);
  const { isBlocked } = useBlocks();
  const isHostNamed = item.people?.some(({ player, name }) => player === item.host && name);
  const isMarked =
    item.kind === "person" ? isBlocked(item.id) : !isHostNamed && isBlocked(item.host);
  return (
    <li>
      <Emoji of={PICTURES[item.kind]} />
      <div class="item-about">
        <b>
          <Title {...item} />
        </b>{" "}
        {isMarked && (
          <mark>{t(item.kind === "person" ? "item.blocked" : "item.host_blocked")}</mark>
        )}{" "}
        {isBlocked(item.maker) && <mark>{t("item.maker_blocked")}</mark>}
        {item.about && <p dir="auto">{item.about}</p>}
        <Names {...item} />
        <small class="soft">{factsOf(item).filter(Boolean).join("\u00a0· ")}</small>
      </div>
      <Button label={t("item.act")} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      <Hold {...item} />
      {isOpen && <ItemActions item={item} onChange={onChange} />}
      {children}
    </li>
  );
}

/**
 * Games, lobbies and people, each with what an admin can do to it.
 * @param {{items: Item[], onChange: () => void, extra?: (item: Item) => ComponentChildren}} props
 *   `onChange` is called after something is removed or brought back.
 */
export function ItemCards({ items, onChange, extra }) {
  return (
    <ul class="item-cards">
      {items.map((item) => (
        <ItemCard key={`${item.kind} ${item.id}`} item={item} onChange={onChange}>
          {extra?.(item)}
        </ItemCard>
      ))}
    </ul>
  );
}
