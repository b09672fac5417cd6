import { t } from "../text/translate.js";
import { Icon } from "../ui/Icon.jsx";
import "./ReplayControls.css";

/**
 * `at` and `last` are frames, counted from 0.
 * @param {{at: number, last: number, playing: boolean, onSeek: (frame: number) => void,
 *   onPlayOrPause: () => void}} props
 */
export function ReplayControls({ at, last, playing, onSeek, onPlayOrPause }) {
  return (
    <div class="replay-controls">
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t("replay.position")}
        onInput={(event) => onSeek(Number(event.currentTarget.value))}
      />
      <button
        type="button"
        class="button"
        aria-disabled={at === 0}
        aria-label={t("replay.back")}
        title={t("replay.back")}
        onClick={() => onSeek(at - 1)}
      >
        <Icon shape="back" />
      </button>
      <button type="button" class="button primary" onClick={onPlayOrPause}>
        {t(playing ? "replay.pause" : "replay.play")}
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={at === last}
        aria-label={t("replay.forward")}
        title={t("replay.forward")}
        onClick={() => onSeek(at + 1)}
      >
        <Icon shape="forward" />
      </button>
    </div>
  );
}
