/** @import { ScreenVisit } from "../WithOverview.jsx" */
import { useState } from "preact/hooks";
import { rich, t } from "../../text/translate.js";

/**
 * What was typed for a masked name, or with no `seat` for the title, and a way to allow it. It
 * takes a tap to see, since this screen may be a projector.
 * @param {Pick<ScreenVisit, "notes" | "command"> & {seat: number | null}} props
 */
export function MaskedText({ notes, command, seat }) {
  const [shown, show] = useState("");
  const text = notes.masked.find((masked) => masked.seat === seat)?.typed;
  if (!text) return null;
  if (shown !== text) {
    return (
      <button type="button" class="button" onClick={() => show(text)}>
        {t(seat === null ? "host.masked.title" : "host.masked.show")}
      </button>
    );
  }
  return (
    <div class="notice stack">
      <p role="status">
        {rich("host.masked.typed", { text: <bdi translate={false}>{text}</bdi> })}
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => show("")}>
          {t("host.masked.keep")}
        </button>
        {notes.can_allow && (
          <button type="button" class="button" onClick={() => command({ type: "allow", text })}>
            {t("host.masked.allow")}
          </button>
        )}
      </div>
    </div>
  );
}
