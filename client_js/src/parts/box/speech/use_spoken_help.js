/** @import { Rules } from "../../../client/protocol.js" */
/** @import { Move } from "../picking/use_move.js" */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { updatePerson, usePeople } from "../../../client/storage/people.js";
import { helpStep, soundOn, usePreference } from "../../../client/storage/preferences.js";
import { regionalLocale } from "../../../ui/text/languages.js";
import { t } from "../../../ui/text/translate.js";
import { aloud, picksText, taskText } from "./sentences.js";
import { bestVoice, hush, isUnheard, say } from "./voice.js";

/** @typedef {ReturnType<typeof useSpokenHelp>} SpokenHelp */

/** The voice for the page's language. Most browsers find theirs some time after the page loads. */
function useVoice() {
  const speech = "speechSynthesis" in globalThis ? speechSynthesis : null;
  const [change, setChange] = useState({});
  useLayoutEffect(() => {
    if (!speech) return;
    // Safari 15 has no `addEventListener` here.
    speech.onvoiceschanged = () => setChange({});
  }, []);
  const locale = regionalLocale(document.documentElement.lang, navigator.languages);
  return useMemo(() => bestVoice(speech?.getVoices() ?? [], locale), [locale, change]);
}

/**
 * Says the roll, what to do, and why a pick was wrong.
 * @param {object} box
 * @param {Rules} box.rules
 * @param {Move} box.move
 * @param {boolean} [box.isUsual] Whether it is on for someone who has not chosen.
 * @param {string | false} [box.chooser] Whose go it is, where several share the device.
 * @param {number[] | false | null} [box.leftOpen] The open tiles, once the player's turn is over.
 */
export function useSpokenHelp({ rules, move, isUsual, chooser, leftOpen }) {
  // The choice is a person's, so one child doesn't silence a shared tablet for the next.
  const { secret, hearsHelp = isUsual } = usePeople().current;
  const [help] = usePreference(helpStep);
  const [hasSound] = usePreference(soundOn);
  const found = useVoice();
  const voice = hasSound && hearsHelp ? found : undefined;

  function taskOrEnding() {
    // An ending has no total, which a neighbour with the same dice may still be working out.
    if (leftOpen) return t(leftOpen.length ? "speech.stuck" : "speech.shut");
    const task = taskText(rules, move, help);
    if (!task || !chooser) return task;
    // A voice on the network sends what it says to its maker, so it is given no name.
    return aloud(voice?.localService ? t("speech.go_of", { name: chooser }) : t("speech.go"), task);
  }

  const task = voice ? taskOrEnding() : "";
  const picks = voice ? picksText(rules, move, help) : "";
  const whole = move.refused.length ? `${picks} ${task}` : task;
  /** @param {string} text */
  const tell = (text) => void (voice && text && !document.hidden && say(text, voice));

  // Browsers make new objects for the same voices whenever their list changes.
  const voiceId = voice?.voiceURI;
  useLayoutEffect(() => (voice ? hush : undefined), [voiceId]);
  useLayoutEffect(() => tell(task), [task, move.turn?.step, voiceId]);
  useLayoutEffect(() => tell(picks), [picks, `${move.refused}`]);

  // A browser keeps a page silent until a tap, and Safari until it speaks within one.
  const [hadTap, setHadTap] = useState(false);
  useLayoutEffect(() => {
    if (!voice || hadTap) return;
    const catchUp = () => {
      if (isUnheard()) say(whole, voice);
      setHadTap(true);
    };
    addEventListener("click", catchUp);
    return () => removeEventListener("click", catchUp);
  });

  return {
    isOffered: Boolean(hasSound && found),
    isOn: Boolean(voice),
    toggle: () => updatePerson(secret, { hearsHelp: !hearsHelp }),
    /** Says it again, unless there is nothing to say. */
    repeat: whole ? () => tell(whole) : undefined,
  };
}
