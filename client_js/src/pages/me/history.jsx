// What a person has played: their games, their records, and how they fare against others.
/** @import { ListedChallenge, PlayedGame, Records, Rival } from "../../client/protocol.js" */

import { useState } from "preact/hooks";
import { today } from "../../client/dates.js";
import { showsPoints } from "../../client/game/rules.js";
import { DEFAULT_TITLE } from "../../client/protocol.js";
import { timeNow } from "../../client/storage/clock.js";
import { kindText } from "../../parts/challenge/ChallengeList.jsx";
import { MEDALS } from "../../parts/party/Place.jsx";
import { RecordsCard } from "../../parts/records/RecordsCard.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Select } from "../../ui/forms.jsx";
import { rulesSummary } from "../../ui/text/house_rules.js";
import { dateText, number, t } from "../../ui/text/translate.js";
import "./history.css";

const FIRST_ROWS = 5;
const MORE_ROWS = 20;
const ICONS = { table: "🎲", party: "🎉", go: "📅", challenge: "🏆" };

/** @param {{rows: import("preact").ComponentChild[]}} props A list that grows when asked. */
function LongList({ rows }) {
  const [most, setMost] = useState(FIRST_ROWS);
  return (
    <>
      <ul class="me-rows">{rows.slice(0, most)}</ul>
      {rows.length > most && (
        <Button label={t("me.more")} look="quiet" onClick={() => setMost(most + MORE_ROWS)} />
      )}
    </>
  );
}

/** @param {PlayedGame} game */
function pathOf({ kind, code, date, challenge }) {
  if (challenge) return `c/${challenge}`;
  if (date) return `daily/${date}`;
  return kind === "table" ? `t/${code}/replay` : `p/${code}`;
}

/** @param {{game: PlayedGame, title?: string}} props */
function GameRow({ game, title }) {
  const { total, shuts, place, size, won, rules, beaten } = game;
  const kind = game.challenge ? "challenge" : game.kind;
  const score = showsPoints(rules)
    ? t("me.game.total", { total })
    : t("records.shuts", { count: shuts });
  const rank = size > 1 && (won ? t("me.game.won") : t("me.game.place", { place, size }));
  // Second of two is no medal.
  const medal = size > 1 && (won || (place > 1 && place < size)) && MEDALS[place - 1];
  return (
    <li>
      <Emoji of={medal || ICONS[kind]} />
      <span class="me-about">
        <b>
          {rank ? `${rank} · ${score}` : score}{" "}
          {beaten.length > 0 && <mark>{t("me.game.record")}</mark>}
        </b>
        <small class="soft">
          <bdi>{title || t(`me.game.${kind}`)}</bdi> ·{" "}
          {dateText(game.date ?? today(new Date(game.ended_at)), { dateStyle: "medium" })}
        </small>
      </span>
      {timeNow().getTime() < game.kept_until && (
        <LinkButton
          to={pathOf(game)}
          label={t(kind === "table" ? "replay.heading" : "me.game.open")}
          look="quiet"
        />
      )}
    </li>
  );
}

/**
 * `listed` has the challenges that the server still keeps, which alone have titles.
 * @param {{games: PlayedGame[], listed?: {challenges: ListedChallenge[], player?: string}}} props
 */
export function Games({ games, listed }) {
  /** @param {PlayedGame} game */
  function row(game) {
    const challenge = listed?.challenges.find(({ code }) => code === game.challenge);
    const title =
      challenge?.title === DEFAULT_TITLE ? kindText(challenge, listed?.player) : challenge?.title;
    return <GameRow key={game.code} game={game} title={title} />;
  }

  return (
    <Card heading={t("me.games")}>
      {games.length > 0 ? (
        <LongList rows={games.map(row)} />
      ) : (
        <>
          <p class="soft">{t("me.games.none")}</p>
          <LinkButton to="" emoji="🎲" label={t("me.play")} />
        </>
      )}
    </Card>
  );
}

/** @param {{records: Records[]}} props Scores don't compare across rules, so one set shows. */
export function Progress({ records }) {
  const [chosen, setChosen] = useState(0);
  if (records.length === 0) return null;
  return (
    <Card heading={t("records.heading")}>
      {records.length > 1 && (
        <Select
          label={t("rules.heading")}
          value={chosen}
          choices={[...records.keys()]}
          text={(index) => rulesSummary(records[index])}
          onChange={setChosen}
        />
      )}
      <RecordsCard records={records[chosen] ?? records[0]} />
    </Card>
  );
}

/** @param {Rival} rival */
const rivalRow = ({ player, name, wins, losses, draws }) => (
  <li key={player} class="me-rival">
    <span class="me-about">
      <b>
        <bdi translate={!name}>{name || t("me.rivals.nameless")}</bdi>
      </b>
      <span class="me-tally" aria-hidden="true">
        {[wins, draws, losses].map((count, index) => (
          <i key={index} style={{ flexGrow: count }} />
        ))}
      </span>
      <small class="soft">{t("me.rivals.tally", { wins, draws, losses })}</small>
    </span>
    <b aria-hidden="true">
      {number(wins)}–{number(losses)}
    </b>
  </li>
);

/** @param {{rivals: Rival[]}} props */
export const Rivals = ({ rivals }) =>
  rivals.length > 0 && (
    <Card heading={t("me.rivals")}>
      <LongList rows={rivals.map(rivalRow)} />
    </Card>
  );
