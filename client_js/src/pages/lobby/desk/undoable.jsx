// The desk's list of what can be undone, and giving the lobby up.
/** @import { Undoable, UndoList } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { LinkButton } from "../../../ui/Button.jsx";
import { Fold } from "../../../ui/cards.jsx";
import { usePolled } from "../../../ui/loading.jsx";
import { go } from "../../../ui/navigation.js";
import { dateAndTime, t } from "../../../ui/text/translate.js";
import { OwnerButton } from "../OwnerButton.jsx";
import { Row } from "../rows.jsx";
import { doneText } from "../undoing.js";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** @param {number} ms */
function duration(ms) {
  /** @type {(unit: string, count: number) => string} */
  const counted = (unit, count) =>
    count.toLocaleString(document.documentElement.lang, {
      style: "unit",
      unit,
      unitDisplay: "long",
    });
  if (ms >= 2 * DAY_MS) return counted("day", Math.round(ms / DAY_MS));
  if (ms >= 2 * HOUR_MS) return counted("hour", Math.floor(ms / HOUR_MS));
  return counted("minute", Math.ceil(ms / MINUTE_MS));
}

/**
 * Most games have the same title, so the time at which one ended tells it from the others.
 * @param {Undoable} done
 * @param {number} now
 */
function noteOn({ until, ended_at }, now) {
  const left = t("undo.left", { time: duration(until - now) });
  return ended_at ? `${dateAndTime(ended_at)} · ${left}` : left;
}

/** @param {HostedLobby} lobby */
export function useUndoList({ name, revision, lost }) {
  return usePolled(name, () => api("GET /api/lobbies/{name}/undo", { name }), {
    version: [revision, lost],
    pause: ({ undoable }) => (undoable.length ? MINUTE_MS : 0),
  });
}

/** @param {{list?: UndoList}} props */
export function CanBeUndone({ list }) {
  if (!list?.undoable.length) return null;
  return (
    <Fold heading={t("undo.heading", { count: list.undoable.length })}>
      <ul>
        {list.undoable.map((done) => (
          <Row key={done.id} title={doneText(done)} note={noteOn(done, list.now)}>
            {done.is_challenge && (
              <LinkButton to={`c/${done.code}`} label={t("league.challenge.see")} look="quiet" />
            )}
            <OwnerButton does="undo" body={{ id: done.id }} />
          </Row>
        ))}
      </ul>
    </Fold>
  );
}

/** @param {{name: string, list?: UndoList}} props */
export const GiveUp = ({ name, list }) => (
  <Fold heading={t("lobby.give_up")}>
    <p>{t("lobby.give_up.about")}</p>
    {list && (
      <OwnerButton
        does="giveUp"
        words={{ time: duration(list.hold_ms) }}
        onDone={() => go(lobbyPath(name), { replace: true })}
      />
    )}
  </Fold>
);
