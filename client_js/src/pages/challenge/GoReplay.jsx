/** @import { Rules } from "../../client/protocol.js" */
/** @import { Frame } from "./go_frames.js" */
import { useEffect, useMemo, useRef } from "preact/hooks";
import { wholeHistory } from "../../client/api.js";
import { startingTiles } from "../../client/game/rules.js";
import { Box } from "../../parts/box/Box.jsx";
import { Dice } from "../../parts/box/Dice.jsx";
import { Verdict } from "../../parts/box/Verdict.jsx";
import { caption, ReplayControls, useReplay } from "../../parts/replay/ReplayControls.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Awaited, useLoaded } from "../../ui/loading.jsx";
import { redraw, usePath } from "../../ui/navigation.js";
import { whyItEnded } from "../../ui/text/explanations.js";
import { isolated, shownName } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { framesOf } from "./go_frames.js";
import { Tally } from "./Scores.jsx";
import "./GoReplay.css";

const ROLL_MS = 1600;
const BOX_END_MS = 2600;

/** @typedef {{player: string, round?: number, number?: number}} Watched Whose go, from which roll. */

/**
 * The go whose replay is open. It is kept in a history entry, so that Back closes it, and not in
 * the address, which people send to friends who have yet to play.
 */
export function useWatching() {
  usePath();
  const opener = useRef(/** @type {Element | null} */ (null));
  /** @type {Watched | undefined} */
  const watched = history.state?.watched;
  // A dialog that is removed, as it is by Back, doesn't give the focus back.
  useEffect(() => {
    if (!watched && opener.current instanceof HTMLElement) opener.current.focus();
  }, [Boolean(watched)]);

  /** @param {Watched} go */
  function watch(go) {
    opener.current = document.activeElement;
    history[watched ? "replaceState" : "pushState"]({ ...history.state, watched: go }, "");
    redraw();
  }

  return { watched, watch, stop: () => history.back() };
}

/**
 * A finished go, roll by roll. One's own has no `name`.
 * @param {{code: string, rules: Rules, name?: string, from?: Watched, onClose: () => void}} props
 */
export function GoReplay({ code, rules, name, from, onClose }) {
  const loaded = useLoaded(code, () => wholeHistory("GET /api/parties/{code}/history", code));
  const { answer } = loaded;
  const frames = useMemo(() => framesOf(answer ?? [], startingTiles(rules)), [answer]);
  const heading = name
    ? t("replay.title", { title: isolated(shownName(name)) })
    : t("replay.heading");
  return (
    <Dialog heading={heading} asks onClose={onClose}>
      <Awaited {...loaded} />
      {frames.length > 0 && <Rolls frames={frames} rules={rules} from={from} />}
    </Dialog>
  );
}

/** @param {{frames: Frame[], rules: Rules, from?: Watched}} props */
function Rolls({ frames, rules, from }) {
  const first = frames.findIndex((it) => it.round === from?.round && it.number === from.number);
  const replay = useReplay(Math.max(first, 0), frames.length - 1, (at) =>
    frames[at].ended ? BOX_END_MS : ROLL_MS,
  );
  const frame = frames[replay.at];
  const { round, number, open, dice, picked, ended } = frame;
  const scores = frames.slice(0, replay.at + 1).flatMap((it) => it.ended?.score ?? []);
  return (
    <div class="go-replay">
      <div class="go-replay-top">
        <h3>{t("daily.box_of", { round, rounds: rules.rounds })}</h3>
        <Tally rules={rules} scores={scores} round={round} />
      </div>
      <Box tiles={startingTiles(rules)} open={open} picked={picked}>
        <Dice key={`${round} ${number}`} dice={dice} />
        {ended && <Verdict rules={rules} turn={ended} />}
      </Box>
      <p class="prompt" role="status">
        <span>
          {ended && !open.length ? whyItEnded(rules, ended) : caption(frame)}{" "}
          {ended && <span class="spoken">{t("ended.score", { score: ended.score })}</span>}
        </span>
      </p>
      <ReplayControls {...replay} />
    </div>
  );
}
