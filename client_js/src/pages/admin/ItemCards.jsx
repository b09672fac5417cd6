/** @import { Item } from "../../client/protocol.js" */
import { useId, useState } from "preact/hooks";
import { lobbyPath, MAIN_LOBBY, pathOfCode } from "../../client/links.js";
import { timeNow } from "../../client/storage/clock.js";
import { Button } from "../../ui/Button.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Link } from "../../ui/Link.jsx";
import { isolated, shownName, tableTitle } from "../../ui/text/names.js";
import { dateAndTime, t } from "../../ui/text/translate.js";
import { ItemActions } from "./ItemActions.jsx";
import { useBlocks } from "./use_blocks.jsx";
import { nameOrNone, Who } from "./Who.jsx";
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
  const [unit, length] = UNITS.find(([, length]) => ms >= length) ?? [];
  if (!unit || !length) return t("item.just_now");
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" });
  return words.format(-Math.floor(ms / length), unit);
}

/** @param {Item} item */
function Title({ kind, id, title, held_until }) {
  if (kind === "person") return <Who id={id} name={nameOrNone(title)} />;
  const text = <bdi>{tableTitle({ quick: false, title }) || id}</bdi>;
  if (held_until) return text;
  return <Link to={kind === "lobby" ? lobbyPath(id) : pathOfCode(id, { kind })}>{text}</Link>;
}

/**
 * A lobby shows every owner, since each can read its class list. In a game, those who are blocked
 * come first, so that a crowd doesn't hide them.
 * @param {Item} item
 */
function Names({ kind, people = [] }) {
  const { isBlocked } = useBlocks();
  const named = people.filter(({ name }) => name || kind === "lobby");
  const most = kind === "lobby" ? named.length : MOST_NAMES;
  if (!named.length) return null;
  named.sort((a, b) => Number(isBlocked(b.player)) - Number(isBlocked(a.player)));
  // Each has an outline, so that no name can pass for two, or for a mark.
  return (
    <p class="item-names">
      {named.slice(0, most).map(({ player, name }) => (
        <span key={player}>
          {name ? (
            <bdi translate={false}>{shownName(name)}</bdi>
          ) : (
            <Who id={player} name={nameOrNone()} />
          )}{" "}
          {isBlocked(player) && <mark>{t("item.blocked")}</mark>}
        </span>
      ))}
      {named.length > most && "…"}
    </p>
  );
}

/** @param {readonly string[]} lobbies */
function placesText(lobbies) {
  const named = lobbies.filter((name) => name !== MAIN_LOBBY);
  if (named.length) return t("item.in", { name: named.map(isolated).join(", ") });
  return lobbies.length > 0 && t("item.public");
}

/** @param {Item} item */
const factsOf = ({ kind, id, phase, size, lobby, lobbies = [], made_at }) => [
  kind === "person" ? t("item.person") : `${t(`item.${kind}`)} ${isolated(id)}`,
  phase && t(`item.${phase}`),
  size && t("item.size", { count: size }),
  placesText(lobby ? [lobby] : lobbies),
  made_at && t(kind === "person" ? "item.came" : "item.made", { ago: ago(made_at) }),
];

/** @param {Item} item */
function Hold({ held_until, is_removed }) {
  if (!held_until) return null;
  const until = dateAndTime(held_until);
  return <p class="notice">{t(is_removed ? "item.removed" : "item.given_up", { until })}</p>;
}

/** @param {{item: Item, reported?: string}} props */
function ItemCard({ item, reported }) {
  const titleId = useId();
  const [isOpen, setOpen] = useState(false);
  const { isBlocked } = useBlocks();
  const isHostNamed =
    item.kind === "lobby" || item.people?.some(({ player, name }) => player === item.host && name);
  const isMarked =
    item.kind === "person" ? isBlocked(item.id) : !isHostNamed && isBlocked(item.host);
  return (
    <li>
      <Emoji of={PICTURES[item.kind]} />
      <div class="item-title">
        <b id={titleId}>
          <Title {...item} />
        </b>{" "}
        {isMarked && (
          <mark>{t(item.kind === "person" ? "item.blocked" : "item.host_blocked")}</mark>
        )}{" "}
        {isBlocked(item.maker) && <mark>{t("item.maker_blocked")}</mark>}
      </div>
      <Button
        label={t("item.act")}
        aria-describedby={titleId}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      <div class="item-about">
        {item.about && (
          <p>
            <bdi>{item.about}</bdi>
          </p>
        )}
        <Names {...item} />
        <small class="soft">{factsOf(item).filter(Boolean).join("\u00a0· ")}</small>
      </div>
      <Hold {...item} />
      {isOpen && <ItemActions item={item} reported={reported} />}
    </li>
  );
}

/**
 * Games, lobbies and people, each with what an admin can do to it.
 * @param {{items: Item[], reported?: string}} props `reported` is the player whom a report is about.
 */
export const ItemCards = ({ items, reported }) => (
  <ul class="item-cards">
    {items.map((item) => (
      <ItemCard key={`${item.kind} ${item.id}`} item={item} reported={reported} />
    ))}
  </ul>
);
