/** @import { Challenge, OwnGo, Ranked } from "../../client/protocol.js" */
/** @import { Watched } from "./GoReplay.jsx" */
import { useState } from "preact/hooks";
import { PlacesTable } from "../../parts/party/PlacesTable.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { IconButton } from "../../ui/Icon.jsx";
import { isolated, shownName } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";

export const FIRST_ROWS = 10;
/** A tablet would stall on drawing a thousand rows at once. */
const MORE_ROWS = 100;
const MOST_IN_A_SERIES = 5;

/** @param {{name?: string, onClick: () => void}} props One's own go has no `name`. */
export function WatchButton({ name, onClick }) {
  const label = name
    ? t("replay.title", { title: isolated(shownName(name)) })
    : t("results.own_replay");
  return <IconButton shape="play" label={label} onClick={onClick} />;
}

/** @param {{challenge: Challenge, own: OwnGo, onWatch?: (go: Watched) => void}} props */
export function Standings({ challenge, own, onWatch }) {
  const { players, begun, finished, closed, is_homework } = challenge;
  const [most, setMost] = useState(FIRST_ROWS);
  const hidden = players.length - most;
  const more =
    hidden > MORE_ROWS ? t("results.more") : t("own_challenges.all", { count: players.length });
  const playing = closed ? 0 : begun - finished;
  /** @param {Ranked} row */
  const replayOf = ({ player, name, code }) =>
    code && (
      <WatchButton name={player === own.player ? "" : name} onClick={() => onWatch?.({ player })} />
    );
  return (
    <Card heading={t("results.standings")}>
      <PlacesTable
        rows={players}
        you={own.player}
        most={most}
        figures={[
          [t("sheet.shuts"), (row) => row.shuts],
          [t("sheet.total"), (row) => row.total],
        ]}
        action={onWatch && [t("replay.heading"), replayOf]}
      />
      {players.length > FIRST_ROWS && (
        <Button
          label={hidden > 0 ? more : t("results.fewer")}
          onClick={() => setMost(hidden > 0 ? most + MORE_ROWS : FIRST_ROWS)}
        />
      )}
      <p class="soft">
        {!is_homework && players.length === 1 && players[0].player === own.player
          ? t(closed ? "results.alone" : "results.first")
          : t("daily.low_is_good")}{" "}
        {playing > 0 && t("results.playing", { count: playing })}
      </p>
    </Card>
  );
}

/**
 * The running score of the challenges that "Again" has strung together.
 * @param {{challenge: Challenge, own: OwnGo}} props
 */
export function Series({ challenge: { series, previous, closed }, own }) {
  const rows = series.map((row) => ({
    ...row,
    place: series.findIndex(({ wins }) => wins === row.wins) + 1,
  }));
  return (
    <Card heading={t("series.heading")}>
      {rows.length > 0 && (
        <PlacesTable
          rows={rows}
          you={own.player}
          most={MOST_IN_A_SERIES}
          figures={[[t("series.wins"), (row) => row.wins]]}
        />
      )}
      <p class="soft">
        {t("series.finishers")} {!closed && t("series.open")}
      </p>
      {previous && <LinkButton to={`c/${previous}`} label={t("series.previous")} />}
    </Card>
  );
}
