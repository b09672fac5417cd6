/** @import { ComponentChildren } from "preact" */
import { useState } from "preact/hooks";
import { Fold } from "../../ui/cards.jsx";
import { t } from "../../ui/text/translate.js";
import "./More.css";

/**
 * Holds what a page seldom needs. Its `children` are there only while it is open, so they load
 * nothing before then, and a host's link among them is revoked when it is folded away.
 * @param {{children: ComponentChildren}} props
 */
export function More({ children }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="lobby-more">
      <Fold heading={t("lobby.more")} onOpen={() => setOpen(true)} onClose={() => setOpen(false)}>
        {isOpen && children}
      </Fold>
    </div>
  );
}
