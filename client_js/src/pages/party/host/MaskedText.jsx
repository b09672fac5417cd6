/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.jsx";
import { rich, t } from "../../../ui/text/translate.js";

/**
 * What was typed for a masked `name`, or with no `seat` for the title, and a way to allow it. It
 * takes a tap to see, since this screen may be a projector.
 * @param {{visit: PartyVisit, seat: number | null, name?: string}} props
 */
export function MaskedText({ visit: { notes, command }, seat, name }) {
  const [shown, show] = useState("");
  const text = notes.masked.find((it) => it.seat === seat && (!name || it.shown === name))?.typed;
  if (!text) return null;
  if (shown !== text) {
    const label = t(seat === null ? "host.masked.title" : "host.masked.show");
    return <Button label={label} onClick={() => show(text)} />;
  }
  return (
    <div class="notice stack">
      <p role="status">
        {rich("host.masked.typed", { text: <bdi translate={false}>{text}</bdi> })}
      </p>
      <div class="button-row">
        <Button label={t("host.masked.keep")} onClick={() => show("")} />
        {notes.can_allow && (
          <Button label={t("host.masked.allow")} onClick={() => command({ type: "allow", text })} />
        )}
      </div>
    </div>
  );
}
