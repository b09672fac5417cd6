/** @import { Best } from "../../client/game/tally.js" */
import { useEffect } from "preact/hooks";
import { t } from "../../ui/text/translate.js";
import { Confetti } from "../box/Confetti.jsx";
import { play } from "../box/sound/sounds.js";
import "./NewRecord.css";

/** @param {{beaten: Best[]}} props */
export function NewRecord({ beaten }) {
  useEffect(() => play("shut"), []);
  return (
    <p class="prompt new-record" role="alert">
      {t(`records.new.${beaten[0]}`)}
      <Confetti />
    </p>
  );
}
