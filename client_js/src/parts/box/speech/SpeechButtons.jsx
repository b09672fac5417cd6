/** @import { SpokenHelp } from "./use_spoken_help.js" */
import { t } from "../../../ui/text/translate.js";
import "./SpeechButtons.css";

// These are not among `Icon`'s shapes, which are part of the first load.
const BUBBLE = "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2";
const WORDS = "M7 8.5h10M7 12.5h6";
const STROKE = "M2 2l20 20";
const AGAIN = "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M10.5 9v6l5-3z";

/** @param {{path: string}} props */
const Picture = ({ path }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

/**
 * In the corners of the felt, where they move nothing when a voice turns up.
 * @param {{speech: SpokenHelp}} props
 */
export function SpeechButtons({ speech: { isOffered, isOn, toggle, repeat } }) {
  if (!isOffered) return null;
  return (
    <>
      <button
        type="button"
        class="speech-button"
        aria-label={t("speech.name")}
        title={t("speech.name")}
        aria-pressed={isOn}
        onClick={toggle}
      >
        <Picture path={BUBBLE + (isOn ? WORDS : STROKE)} />
      </button>
      {isOn && (
        <button
          type="button"
          class="speech-button again"
          aria-label={t("speech.again")}
          title={t("speech.again")}
          aria-disabled={!repeat}
          onClick={repeat}
        >
          <Picture path={AGAIN} />
        </button>
      )}
    </>
  );
}
