/** @import { HostedLobby } from "../LobbyFrame.jsx" */
/** @import { Edit } from "./edits.js" */
/** @import { Candidate } from "./PlayerPicker.jsx" */
/** @import { Totals } from "./scoring.js" */
/** @import { Cell, Sheet } from "./turns.js" */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lobbyPath } from "../../../client/links.js";
import { PAD } from "../../../client/protocol.js";
import { ConfirmButton } from "../../../ui/actions.jsx";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { FocusedHeading, Notice } from "../../../ui/cards.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { gameTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { useWakeLock } from "../../../ui/use_wake_lock.js";
import { More } from "../More.jsx";
import { writtenOn } from "./edits.js";
import { FinishEarly, winnersText } from "./FinishEarly.jsx";
import { PadSheet } from "./PadSheet.jsx";
import { PlayerPicker } from "./PlayerPicker.jsx";
import { ScoreEntry } from "./ScoreEntry.jsx";
import { endings } from "./scoring.js";
import { hasPlayed, nextCell } from "./turns.js";
import "./OpenPad.css";

/**
 * One game's sheet, and below it, where a thumb reaches, whatever comes next.
 * @param {{lobby: HostedLobby, pad: Sheet, candidates?: Candidate[], problem: string,
 *   onEdit: (...edits: Edit[]) => void}} props
 */
export function OpenPad({ lobby, pad, candidates = [], problem, onEdit }) {
  const { rules } = lobby.settings;
  // A cell is held from its first tap, so that a score from another device doesn't move it.
  const [held, setHeld] = useState(/** @type {Cell | undefined} */ (undefined));
  const [dialog, setDialog] = useState(/** @type {"players" | "finish" | null} */ (null));
  const next = nextCell(pad);
  const cell = pad.players.some(({ player }) => player === held?.player) ? held : next;
  const whole = next ? undefined : endings(pad, rules)[0]?.totals;
  const sheet = useRef(/** @type {HTMLDivElement | null} */ (null));
  useWakeLock(true);
  useLayoutEffect(() => void sheet.current?.scrollIntoView({ block: "nearest" }), []);
  useLayoutEffect(() => {
    sheet.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [cell?.player, cell?.round]);

  /** @param {Totals} totals */
  const finish = (totals) =>
    onEdit({ does: "finish", title: pad.title, totals, seen: writtenOn(pad) });

  return (
    <div class="pad-open">
      <div class="card" ref={sheet}>
        <h2>
          <bdi>{gameTitle(pad)}</bdi>
        </h2>
        <div class="pad-scroll">
          <PadSheet pad={pad} current={cell} onPick={setHeld} />
        </div>
        <small class="soft">{t("pad.correct")}</small>
      </div>
      <div class="card pad-next">
        {problem && <Notice text={problem} />}
        {cell ? (
          <ScoreEntry
            pad={pad}
            cell={cell}
            rules={rules}
            onBegin={() => setHeld(cell)}
            onScore={(score) => {
              setHeld(undefined);
              onEdit({ does: "score", ...cell, score });
            }}
          />
        ) : (
          <FocusedHeading text={whole ? winnersText(whole) : t("pad.alone")} />
        )}
        {!cell && whole && (
          <Button
            label={t("pad.finish.go")}
            look="primary large"
            data-weighty
            onClick={() => finish(whole)}
          />
        )}
      </div>
      <div class="stack">
        <div class="button-row">
          {pad.rounds < PAD.rounds && (
            <Button
              label={t("pad.add_round")}
              onClick={() => onEdit({ does: "lengthen", rounds: pad.rounds + 1 })}
            />
          )}
          <Button label={t("pad.players")} onClick={() => setDialog("players")} />
          {next && <Button label={t("pad.finish")} onClick={() => setDialog("finish")} />}
        </div>
        <More>
          <LinkButton to={lobbyPath(lobby.name, "pad")} label={t("pad.others")} />
          <ConfirmButton
            action={t("pad.discard")}
            warning={t("pad.discard.sure")}
            onYes={() => onEdit({ does: "discard" })}
          />
        </More>
      </div>
      {dialog === "players" && (
        <Dialog heading={t("pad.who")} onClose={() => setDialog(null)}>
          <PlayerPicker
            lobby={lobby}
            candidates={candidates}
            chosen={pad.players.map(({ player, name = "" }) => ({ player, name }))}
            fixed={pad.players.filter(hasPlayed).map(({ player }) => player)}
            onJoin={(who) => onEdit({ does: "join", ...who })}
            onLeave={(player) => onEdit({ does: "leave", player })}
          />
        </Dialog>
      )}
      {dialog === "finish" && (
        <FinishEarly pad={pad} rules={rules} onFinish={finish} onClose={() => setDialog(null)} />
      )}
    </div>
  );
}
