/** @import { Belongings } from "./belongings.js" */
import { rich, t } from "../text/translate.js";

/**
 * After a no, what arrived is kept until it is thrown away, since its code won't work again.
 * @param {{theirs: Belongings, onLook: () => void, onDiscard: () => void}} props
 */
export function WaitingNotice({ theirs, onLook, onDiscard }) {
  return (
    <div class="notice stack">
      <p role="status">
        {rich("me.waiting", { name: <bdi>{theirs.name ?? t("me.nameless")}</bdi> })}
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={onLook}>
          {t("me.waiting.look")}
        </button>
        <button type="button" class="button" data-weighty onClick={onDiscard}>
          {t("me.waiting.discard")}
        </button>
      </div>
    </div>
  );
}
