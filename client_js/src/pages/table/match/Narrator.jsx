/** @import { Visit } from "../../../parts/table/use_table.js" */
import { narration } from "../../../ui/text/narration.js";

/**
 * Tells a screen reader of every roll and move, even those that the box skips to catch up.
 * Against bots alone, a bot's turn is told by how it ends.
 * @param {{story: Visit["story"]}} props
 */
export function Narrator({ story }) {
  return (
    <div class="spoken narrator" aria-live="polite" aria-relevant="additions">
      {story.map(({ id, table, events }) => (
        <p key={id}>{narration(table, events)}</p>
      ))}
    </div>
  );
}
