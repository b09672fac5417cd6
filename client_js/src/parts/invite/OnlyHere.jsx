import { opensOnlyHere } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { rich } from "../../ui/text/translate.js";
import "./OnlyHere.css";

/** Beside an invite that nobody else could open, says how to change that. */
export function OnlyHere() {
  if (!opensOnlyHere(publicUrl(""))) return null;
  return (
    <p class="notice only-here">
      {rich("invite.only_here", {
        command: <code>shutbox serve --lan</code>,
        checkout: <code>make run ARGS=--lan</code>,
      })}
    </p>
  );
}
