/** @import { ClassList, ListToRead, Refusal, RosterRow } from "../../../client/protocol.js" */
import { useRef, useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { LONGEST, MAX_LIST_BYTES, MAX_ROSTER } from "../../../client/protocol.js";
import { useAction } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Form, Problem, Select, TextField } from "../../../ui/forms.jsx";
import { refusalText } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";
import { ListCheck } from "./ListCheck.jsx";
import { keepCards } from "./new_cards.js";

const CAUSES = /** @type {const} */ ([
  "no_names",
  "too_large",
  "too_long",
  "password",
  "not_a_list",
  "roster_full",
]);

/** @param {Refusal} refusal */
function explain(refusal) {
  const cause = CAUSES.find((known) => known === refusal.reason);
  if (cause) return t(`list.${cause}`, { most: MAX_ROSTER });
  return refusal.code === "bad_message" ? t("list.long_label", LONGEST) : refusalText(refusal);
}

/** @type {(file: File) => Promise<string | null>} Null if it can't be opened. */
const inBase64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });

/**
 * Adds children from pasted text, from a file, or by their number alone.
 * @param {{name: string, roster: RosterRow[], onAdded: () => void}} props `name` is the lobby's.
 */
export function AddChildren({ name, roster, onAdded }) {
  const [text, setText] = useState("");
  const [number, setNumber] = useState("");
  const [read, setRead] = useState(
    /** @type {{from: ListToRead, list: ClassList} | null} */ (null),
  );
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  const reading = useAction(
    async (/** @type {ListToRead | File} */ given) => {
      const size = given instanceof File ? given.size : new Blob([given.text ?? ""]).size;
      if (size > MAX_LIST_BYTES) return () => t("list.too_large");
      const file = given instanceof File ? await inBase64(given) : given.file;
      if (file === null) return () => t("list.not_a_list");
      const body = given instanceof File ? { file } : given;
      const { answer, refusal } = await api("POST /api/lobbies/{name}/lists", { name, body });
      if (answer) setRead({ from: body, list: answer });
      return refusal;
    },
    { explain },
  );

  const adding = useAction(
    async (/** @type {string[]} */ labels) => {
      if (!labels.length) return () => t("list.number.bad", { most: MAX_ROSTER });
      const made = await api("POST /api/lobbies/{name}/roster", { name, body: { labels } });
      if (made.refusal) return made.refusal;
      keepCards(made.answer.members);
      onAdded();
    },
    { explain },
  );

  function addByNumber() {
    const count = /^\s*\d+\s*$/.test(number) ? Math.min(Number(number), MAX_ROSTER + 1) : 0;
    adding.run(Array(count).fill(""));
  }

  /** @param {HTMLInputElement} input Emptied, so that a mended file can be picked again. */
  function pick(input) {
    const file = input.files?.[0];
    if (file) reading.run(file).then(() => Object.assign(input, { value: "" }));
  }

  function goBack() {
    adding.dismiss();
    setRead(null);
  }

  if (read) {
    const { from, list } = read;
    return (
      <ListCheck key={from.sheet} list={list} roster={roster} adding={adding} onBack={goBack}>
        {list.sheets.length > 1 && (
          <Select
            label={t("list.sheet")}
            value={from.sheet ?? 0}
            choices={[...list.sheets.keys()]}
            text={(sheet) => list.sheets[sheet]}
            onChange={(sheet) => reading.run({ ...from, sheet })}
          />
        )}
        <Problem text={reading.problem} />
      </ListCheck>
    );
  }
  return (
    <>
      <Form class="stack" onSubmit={() => reading.run({ text })}>
        <label class="field">
          <span>{t("list.paste")}</span>
          {/* A browser keeps what is typed, and may send it to a spelling service, unless told. */}
          <textarea
            rows={7}
            dir="auto"
            autocomplete="off"
            spellcheck={false}
            placeholder={t("list.example")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="button-row">
          <Button label={t("list.read")} type="submit" look="primary" busy={reading.busy} />
          <Button label={t("list.file")} onClick={() => picker.current?.click()} />
        </div>
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
        <Problem text={reading.problem} />
        <small class="soft">{t("list.private")}</small>
      </Form>
      <Form class="field-row list-number" onSubmit={addByNumber}>
        <TextField
          label={t("list.number")}
          inputMode="numeric"
          autocomplete="off"
          value={number}
          onChange={setNumber}
        />
        <Button label={t("list.number.add")} type="submit" busy={adding.busy} />
        <Problem text={adding.problem} />
      </Form>
    </>
  );
}
