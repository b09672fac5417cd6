// What waits for someone who returns: their games, challenges, daily box and lobbies.
/** @import { ListedChallenge, Me } from "../../client/protocol.js" */
/** @import { OwnGame } from "./use_own_games.js" */
/** @import { Failure } from "../../ui/actions.jsx" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { today } from "../../client/dates.js";
import { lobbyPath } from "../../client/links.js";
import { DEFAULT_TITLE } from "../../client/protocol.js";
import { usePeople } from "../../client/storage/people.js";
import { kindText } from "../../parts/challenge/ChallengeList.jsx";
import { isNews, loadChallenges, noteSeen } from "../../parts/challenge/own_challenges.js";
import { goAt } from "../../parts/person/use_me.js";
import { mustAskWho } from "../../parts/person/use_who.js";
import { WhoIsPlaying } from "../../parts/person/WhoIsPlaying.jsx";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { IconButton } from "../../ui/Icon.jsx";
import { Link } from "../../ui/Link.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { MENUS } from "../../ui/navigation.js";
import { PictureButton } from "../../ui/PictureButton.jsx";
import { PictureMenu } from "../../ui/PictureMenu.jsx";
import { Toast } from "../../ui/Toast.jsx";
import { isolated, seatName } from "../../ui/text/names.js";
import { dayAndTime, number, t } from "../../ui/text/translate.js";
import { useEachMinute } from "../../ui/timers.js";
import { UndoToast } from "../../ui/UndoToast.jsx";
import { useOwnGames } from "./use_own_games.js";
import "./WaitingList.css";

/** The most pressing first. What is `past` is shown only in the whole list. */
const ORDER = /** @type {const} */ ([
  "turn",
  "homework",
  "open",
  "class",
  "challenge",
  "daily",
  "lobby",
  "over",
  "past",
]);
/** The styles leave out the last of these where the screen is small. */
const MOST_ROWS = 3;

/**
 * @typedef {{rank: typeof ORDER[number], to: string, emoji: string, title: string, status: string,
 *   code?: string, streak?: number, onOpen?: () => void, forget?: () => void}} Item
 */

/** @type {(game: OwnGame, player: string) => Item} */
function gameItem({ stage, kind, table, status, ...game }, player) {
  const others = table?.seats.filter((seat) => seat && seat.player !== player) ?? [];
  const names = others.map((seat) => isolated(seatName(seat)));
  const emoji = kind === "table" ? "🎲" : "🎉";
  const item = { ...game, rank: stage, emoji, status };
  if (game.title !== DEFAULT_TITLE) return { ...item, status: [status, ...names].join(" · ") };
  const title = names.length > 0 ? t("own.against", { names: names.join(", ") }) : t("own.table");
  return { ...item, title };
}

/** @type {(me: Me) => Item} */
function dailyItem(me) {
  const { state, shuts } = goAt(me, today());
  return {
    rank: state === "done" ? "past" : "daily",
    to: "daily",
    emoji: "📅",
    title: t("front.daily"),
    status: t(`front.daily.${state}`, { shuts }),
    streak: me.streak,
  };
}

/** @type {(me: Me) => Item[]} */
const lobbyItems = ({ lobbies, roster }) =>
  lobbies.map(({ name, title, is_owner }) => ({
    rank: name === roster ? "class" : "lobby",
    to: lobbyPath(name),
    emoji: "🏠",
    title,
    status: t(is_owner ? "lobby.yours" : "lobby.heading"),
  }));

/** @param {ListedChallenge} challenge */
function challengeStatus({ unseen, waits, state, closed, closes_at, finished }) {
  if (unseen) return t("challenge_row.unseen", { count: unseen });
  if (waits && state === "begun") return t("challenge_row.resume");
  if (finished) return t("challenge_row.finished", { count: finished });
  return closed
    ? t("challenge_row.closed")
    : t("challenge_row.until", { time: dayAndTime(closes_at) });
}

/** @type {(challenge: ListedChallenge, player?: string) => Item} */
function challengeItem(challenge, player) {
  const { code, title, lobby, is_homework, closed, waits, unseen, state } = challenge;
  // A teacher wants to see who has done their homework.
  const isSetByThem = is_homework && !closed && !waits && state === "not_begun";
  const news = is_homework && waits ? "homework" : "challenge";
  return {
    code,
    rank: isNews(challenge) ? news : "past",
    to: lobby && isSetByThem ? lobbyPath(lobby, "host") : `c/${code}`,
    emoji: is_homework ? "🎒" : "🏆",
    title: title === DEFAULT_TITLE ? kindText(challenge, player) : title,
    status: challengeStatus(challenge),
    // A maker who hasn't played gets no results page to note it.
    onOpen: () => unseen && state !== "finished" && noteSeen(code),
  };
}

/** The current person's challenges, and the `toast` that follows taking one off the list. */
function useChallengeItems() {
  const { player } = usePeople().current;
  const [version, setVersion] = useState(0);
  const [dismissed, setDismissed] = useState("");
  const own = usePolled(player ?? null, loadChallenges, { version });
  const { run, problem, dismiss } = useAction(change, { overlaps: true });

  /** @type {(method: "PUT" | "DELETE", code: string) => Promise<Failure>} */
  async function change(method, code) {
    const { refusal } = await api(`${method} /api/me/challenges/{code}`, { code });
    setDismissed(method === "DELETE" && !refusal ? code : "");
    setVersion((last) => last + 1);
    return refusal;
  }

  const challenges = own && own.player === player ? own.challenges : [];
  const items = challenges.map((challenge) => ({
    ...challengeItem(challenge, player),
    // Results count as seen, and their challenge stays among the past ones.
    forget: () => run(challenge.unseen && !challenge.waits ? "PUT" : "DELETE", challenge.code),
  }));
  const undo = dismissed && (
    <UndoToast
      done={dismissed}
      text={t("own_challenges.dismissed")}
      onUndo={() => run("PUT", dismissed)}
      onDismiss={() => setDismissed("")}
    />
  );
  return { items, toast: problem ? <Toast onDismiss={dismiss}>{problem}</Toast> : undo };
}

/** @param {Item} item */
const Row = ({ rank, to, emoji, title, status, streak = 0, onOpen, forget }) => (
  <li class="waiting-row" data-rank={rank}>
    <Link to={to} onClickCapture={onOpen}>
      <Emoji of={emoji} />
      <span>
        <b>
          <bdi>{title}</bdi>
        </b>{" "}
        <small>{status}</small>
      </span>
      {streak > 0 && (
        <b role="img" aria-label={t("front.streak", { count: streak })}>
          <Emoji of="🔥" />
          {number(streak)}
        </b>
      )}
    </Link>
    {forget && (
      <IconButton shape="close" label={t("challenge_row.dismiss", { title })} onClick={forget} />
    )}
  </li>
);

/** @param {{items: Item[]}} props */
const Rows = ({ items }) => (
  <ul class="waiting-rows">
    {items.map((item) => (
      <Row key={item.code ?? item.to} {...item} />
    ))}
  </ul>
);

/** @typedef {{onShowAll: () => void, onClose: () => void}} Props For the whole list. */

/** @param {Props} props */
function OwnItems({ onShowAll, onClose }) {
  const { me, games } = useOwnGames();
  const { items: challenges, toast } = useChallengeItems();
  if (!me) return null;
  const tables = games.map((game) => gameItem(game, me.player));
  const daily = dailyItem(me);
  const all = [...tables, ...challenges, daily, ...lobbyItems(me)].sort(
    (one, other) => ORDER.indexOf(one.rank) - ORDER.indexOf(other.rank),
  );
  const waiting = all.filter(({ rank }) => rank !== "past");
  // If nothing waits, the daily box is done, and its result takes the list's place.
  const shown = waiting.length > 0 ? waiting.slice(0, MOST_ROWS) : [daily];
  const heading = t(waiting.length > 0 ? "own_challenges.news" : "waiting.nothing");
  return (
    <>
      <section class="waiting-list" aria-label={heading}>
        <h2>{heading}</h2>
        {all.length > Math.min(shown.length, MOST_ROWS - 1) && (
          <Button
            look="quiet"
            label={t("own_challenges.all", { count: all.length })}
            data-hides={all.length > shown.length}
            onClick={onShowAll}
          />
        )}
        <Rows items={shown} />
      </section>
      {location.search === MENUS.waiting ? (
        <PictureMenu heading={heading} onClose={onClose}>
          <Rows items={all} />
          {toast}
        </PictureMenu>
      ) : (
        toast
      )}
    </>
  );
}

/**
 * A shared device may have changed hands, so it shows nobody's list until it knows who is playing.
 * @param {Props} props
 */
export function WaitingList(props) {
  const [isAsking, setAsking] = useState(false);
  useEachMinute(); // A tablet may be left on this page overnight.
  return (
    <>
      {mustAskWho() ? (
        <PictureButton
          emoji="👋"
          label={t("waiting.who")}
          note={t("waiting.who.for")}
          onClick={() => setAsking(true)}
        />
      ) : (
        <OwnItems {...props} />
      )}
      {isAsking && <WhoIsPlaying onClose={() => setAsking(false)} />}
    </>
  );
}
