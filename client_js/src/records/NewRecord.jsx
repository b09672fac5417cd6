/** @import { Best } from "./tally.js" */
import { useEffect } from "preact/hooks";
import { Confetti } from "../box/Confetti.jsx";
import { play } from "../sound/sounds.js";
import { t } from "../text/translate.js";
import "./NewRecord.css";

/** @param {{beaten: Best[]}} props */
export function NewRecord({ beaten }) {
  useEffect(() => play("shut"), []);
  return (
    <p class="new-record" role="alert">
      {beaten.map((best) => t(`records.new.${best}`)).join(" ")}
      <Confetti />
    </p>
  );
}
