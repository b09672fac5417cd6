/** @import { Belongings } from "./belongings.js" */
import { Button } from "../../ui/Button.jsx";
import { rich, t } from "../../ui/text/translate.js";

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
        <Button label={t("me.waiting.look")} onClick={onLook} />
        <Button label={t("me.waiting.discard")} data-weighty onClick={onDiscard} />
      </div>
    </div>
  );
}
