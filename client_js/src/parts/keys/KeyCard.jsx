import { useEffect, useRef, useState } from "preact/hooks";
import { keyPath } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { currentPerson } from "../../client/storage/people.js";
import { Button } from "../../ui/Button.jsx";
import { download, fileName } from "../../ui/download.js";
import { dateAndTime, rich, t } from "../../ui/text/translate.js";
import { QrCode, siteAddress } from "../invite/link.jsx";
import { PersonPicture } from "../person/PersonPicture.jsx";
import "./KeyCard.css";

/**
 * A lasting key, to print or save. While it is on the page, it is all that prints.
 * This screen may be a projector, and a class would take the key for the lobby's code. So only paper
 * gets the QR code, and a key that `isUnasked` is blurred until its holder chooses to see it.
 * @param {{lastingKey: string, isUnasked?: boolean, onDone: () => void}} props
 */
export function KeyCard({ lastingKey, isUnasked, onDone }) {
  const [isBlurred, setBlurred] = useState(isUnasked);
  const isCopied = useRef(false);
  const { name, picture } = currentPerson();
  const address = siteAddress();
  // Only the newest key works, so each says when it was made.
  const made = t("key.made", { date: dateAndTime(Date.now()) });

  // A reload would lose the key for good.
  useEffect(() => {
    const askFirst = (/** @type {Event} */ event) => isCopied.current || event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, []);

  function printCard() {
    isCopied.current = true;
    print();
  }

  function save() {
    isCopied.current = true;
    const link = publicUrl(keyPath(lastingKey));
    const lines = [t("key.card"), name, lastingKey, t("key.how", { address }), link];
    const text = [...lines, t("key.private"), made].filter(Boolean).join("\r\n\r\n");
    download(new Blob([text], { type: "text/plain" }), fileName(`key ${name}`, "txt"));
  }

  return (
    <div class="key-offer">
      <div class="key-card">
        <p class="key-holder">
          <PersonPicture picture={picture} />
          <span>
            {t("key.card")} <bdi translate={false}>{name}</bdi>
          </span>
        </p>
        <QrCode path={keyPath(lastingKey)} alt={t("key.card")} />
        <code translate={false} data-blurred={isBlurred || undefined}>
          {lastingKey}
        </code>
        <p>{rich("key.how", { address: <b translate={false}>{address}</b> })}</p>
        <small>
          {t("key.private")} {made}
        </small>
      </div>
      <div class="stack">
        <p>{t("key.keep")}</p>
        <p class="notice">{t("key.projector")}</p>
        <div class="button-row">
          <Button label={t("key.print")} look="primary" onClick={printCard} />
          <Button label={t("key.save")} onClick={save} />
          {isBlurred && <Button label={t("key.show")} onClick={() => setBlurred(false)} />}
          <Button label={t("key.done")} data-weighty onClick={onDone} />
        </div>
      </div>
    </div>
  );
}
