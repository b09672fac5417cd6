/** @import { Belongings } from "./belongings.js" */
/** @import { Flaw } from "./parcel.js" */
import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { ownBelongings } from "./belongings.js";
import { readPlayerFile, savePlayerFile } from "./parcel.js";

/** @param {{onArrive: (belongings: Belongings) => void}} props */
export function FileForm({ onArrive }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [{ file, flaw }, setLast] = useState(
    /** @type {{file: string, flaw?: Flaw | "unread"}} */ ({ file: "" }),
  );

  /** @param {HTMLInputElement} input */
  async function load(input) {
    const picked = input.files?.[0];
    if (!picked) return;
    const { belongings, flaw } = await readPlayerFile(picked);
    // Cleared, or picking the same file again would not count as a change.
    input.value = "";
    setLast({ file: flaw ? picked.name : "", flaw });
    if (belongings) onArrive(belongings);
  }

  return (
    <section class="stack">
      <h2>{t("me.file")}</h2>
      <p class="soft">{t("me.file.about")}</p>
      <div class="button-row">
        <Button
          label={t("me.file.save")}
          onClick={() => setLast({ file: savePlayerFile(ownBelongings()) })}
        />
        <Button label={t("me.file.load")} onClick={() => picker.current?.click()} />
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      {file && !flaw && <p role="status">{t("me.file.saved", { file })}</p>}
      <Problem text={flaw ? t(`me.flaw.${flaw}`, { file }) : ""} />
    </section>
  );
}
