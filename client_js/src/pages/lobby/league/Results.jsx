/** @import { ComponentChildren } from "preact" */
/** @import { RecentResult } from "../../../client/protocol.js" */

import { useFlaggable } from "../../../parts/flag/flaggable.js";
import { LinkButton } from "../../../ui/Button.jsx";
import { Rows } from "../../../ui/cards.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { PODIUM } from "../../../ui/navigation.js";
import { otherWinners, shownName } from "../../../ui/text/names.js";
import { dateAndTime, number, t } from "../../../ui/text/translate.js";
import { resultTitle } from "./result_title.js";
import "./Results.css";

/** @param {RecentResult} result Where it can be seen again. A real box leaves nothing to see. */
function linkTo({ code, kind }) {
  if (kind === "table") return { to: `t/${code}/replay`, label: t("lobby.replay") };
  if (kind === "party") return { to: `p/${code}/screen${PODIUM}`, label: t("lobby.podium") };
  return kind === "challenge" && { to: `c/${code}`, label: t("league.challenge.see") };
}

/**
 * @param {{heading: string, results: RecentResult[],
 *   more: (result: RecentResult) => ComponentChildren}} props
 */
export function Results({ heading, results, more }) {
  const games = results.filter((result) => result.kept_until > Date.now() && linkTo(result));
  useFlaggable([
    ...games.map(({ code, title }) => ({ code, title })),
    { seats: results.flatMap((it) => it.players) },
  ]);
  const trophy = <Emoji of="🏆" label={t("lobby.winner")} />;

  /** @param {RecentResult} result */
  function row(result) {
    const { code, kind, title, ended_at, kept_until, size, players, winners } = result;
    const others = otherWinners(result);
    const link = kept_until > Date.now() && linkTo(result);
    return (
      <li key={code} class="lobby-row">
        <div class="league-result">
          <b>
            <bdi>{resultTitle(result)}</bdi>
          </b>
          <ol>
            {others.map((name, index) => (
              <li key={index}>
                {trophy} {name}
              </li>
            ))}
            {players.map(({ player, name, points, won }) => (
              <li key={player}>
                {won && trophy} <bdi translate={false}>{shownName(name)}</bdi>{" "}
                <small class="soft">+{number(points)}</small>
              </li>
            ))}
          </ol>
          {winners > players.length && t("wall.shared", { count: winners + others.length })}
          <small class="soft">
            {dateAndTime(ended_at)} · <span>{t("parties.size", { count: size })}</span>
            {kind === "real_box" && title && (
              <>
                {" "}
                · <span>{t("pad.real_box")}</span>
              </>
            )}
          </small>
        </div>
        {link && <LinkButton {...link} look="quiet" />}
        {more(result)}
      </li>
    );
  }

  return <Rows heading={heading}>{results.map(row)}</Rows>;
}
