import { useSharing } from "../../parts/invite/use_sharing.js";
import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
import "./Share.css";

/**
 * Hands `text` to the share sheet or the clipboard. Once it is copied, it is shown.
 * @param {{text: string, isSecondary?: boolean}} props
 */
export function Share({ text, isSecondary }) {
  const { field, outcome, copy, share } = useSharing({ text });
  const hasSheet = "share" in navigator;
  return (
    <div class="go-share">
      <div class="button-row">
        <Button
          label={t("daily.share")}
          look={isSecondary ? undefined : "primary large"}
          data-weighty
          onClick={hasSheet ? share : copy}
        />
        {hasSheet && (
          <Button label={t("daily.copy")} look={isSecondary ? undefined : "large"} onClick={copy} />
        )}
      </div>
      <p role="status">{outcome && t(`daily.share.${outcome}`)}</p>
      <textarea
        ref={field}
        hidden={!outcome}
        readOnly
        rows={text.split("\n").length + 2}
        aria-label={t("daily.share.text")}
        value={text}
      />
    </div>
  );
}
