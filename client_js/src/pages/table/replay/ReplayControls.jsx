import { Button } from "../../../ui/Button.jsx";
import { Icon } from "../../../ui/Icon.jsx";
import { t } from "../../../ui/text/translate.js";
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
      <Button
        aria-disabled={at === 0}
        aria-label={t("replay.back")}
        title={t("replay.back")}
        onClick={() => onSeek(at - 1)}
      >
        <Icon shape="back" />
      </Button>
      <Button
        label={t(playing ? "replay.pause" : "replay.play")}
        look="primary"
        onClick={onPlayOrPause}
      />
      <Button
        aria-disabled={at === last}
        aria-label={t("replay.forward")}
        title={t("replay.forward")}
        onClick={() => onSeek(at + 1)}
      >
        <Icon shape="forward" />
      </Button>
    </div>
  );
}
