/** @import { ComponentChildren } from "preact" */
import { useState } from "preact/hooks";
import { Fold } from "../../ui/cards.jsx";
import { t } from "../../ui/text/translate.js";
import "./More.css";

/**
 * Its `children` are there only while it is open, so they load nothing before then, and a host's
 * link among them is revoked when it is folded away.
 * @param {{heading: ComponentChildren, children: ComponentChildren}} props
 */
export function LazyFold({ heading, children }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Fold heading={heading} onOpen={() => setOpen(true)} onClose={() => setOpen(false)}>
      {isOpen && children}
    </Fold>
  );
}

/** @param {{children: ComponentChildren}} props What a page seldom needs. */
export const More = ({ children }) => (
  <div class="lobby-more">
    <LazyFold heading={t("lobby.more")}>{children}</LazyFold>
  </div>
);
