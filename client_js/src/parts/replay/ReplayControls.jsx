import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { numberList, t } from "../../ui/text/translate.js";
import "./ReplayControls.css";

/**
 * Which frame of a replay is shown, and whether it moves on by itself.
 * @param {number} first The frame to open on.
 * @param {number} last
 * @param {(frame: number) => number} msOf How long a frame stays while it plays.
 */
export function useReplay(first, last, msOf) {
  const [at, setAt] = useState(first);
  const [playing, setPlaying] = useState(false);

  useEffect(() => {
    if (!playing) return;
    if (at === last) return setPlaying(false);
    const timer = setTimeout(() => setAt(at + 1), msOf(at));
    return () => clearTimeout(timer);
  }, [playing, at]);

  /** @param {number} frame */
  function seek(frame) {
    setPlaying(false);
    setAt(Math.min(last, Math.max(0, frame)));
  }

  function playOrPause() {
    if (!playing && at === last) setAt(0);
    setPlaying(!playing);
  }

  return { at, last, playing, seek, playOrPause };
}

/** @param {{dice: number[] | null, picked: number[], ended: object | null}} frame */
export function caption({ dice, ended, picked }) {
  if (!dice) return t("replay.before_roll");
  const values = { dice: numberList(dice), tiles: numberList(picked) };
  return t(ended ? "replay.ended" : "replay.closes", values);
}

/** @param {ReturnType<typeof useReplay>} props */
export function ReplayControls({ at, last, playing, seek, playOrPause }) {
  return (
    <div class="replay-controls">
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t("replay.position")}
        onInput={(event) => seek(Number(event.currentTarget.value))}
      />
      <StepButton way="back" isAtEnd={at === 0} onClick={() => seek(at - 1)} />
      <Button look="primary" onClick={playOrPause}>
        {t(playing ? "replay.pause" : "replay.play")}
      </Button>
      <StepButton way="forward" isAtEnd={at === last} onClick={() => seek(at + 1)} />
    </div>
  );
}

/** @param {{way: "back" | "forward", isAtEnd: boolean, onClick: () => void}} props */
function StepButton({ way, isAtEnd, onClick }) {
  const label = t(`replay.${way}`);
  return (
    <Button aria-disabled={isAtEnd} aria-label={label} title={label} onClick={onClick}>
      <Icon shape={way} />
    </Button>
  );
}
