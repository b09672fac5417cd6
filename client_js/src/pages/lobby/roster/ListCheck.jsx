/** @import { ComponentChildren } from "preact" */
/** @import { ClassList, RosterRow } from "../../../client/protocol.js" */
/** @import { Edit } from "./list_lines.js" */
import { useState } from "preact/hooks";
import { LONGEST } from "../../../client/protocol.js";
import { Button } from "../../../ui/Button.jsx";
import { FocusedHeading, Notice } from "../../../ui/cards.jsx";
import { Problem, Switch } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { listLines } from "./list_lines.js";

/**
 * Which columns make up a name. Each is known by its heading, or else by its first value.
 * @param {{list: ClassList, value: number[], onChange: (columns: number[]) => void}} props
 */
function Columns({ list: { headings, rows }, value, onChange }) {
  const columns = headings.flatMap((heading, column) => {
    const example = rows.find(({ cells, is_child }) => is_child && cells[column])?.cells[column];
    return example ? [{ column, title: heading || `${example}…` }] : [];
  });
  if (columns.length < 2) return null;
  return (
    <fieldset class="list-columns">
      <legend>{t("list.columns")}</legend>
      {columns.map(({ column, title }) => (
        <Switch
          key={column}
          label={title}
          value={value.includes(column)}
          onChange={(isOn) =>
            onChange(isOn ? [...value, column] : value.filter((each) => each !== column))
          }
        />
      ))}
      {value.length > 1 && (
        <Button
          label={t("list.swap")}
          look="quiet"
          onClick={() => onChange([...value].reverse())}
        />
      )}
    </fieldset>
  );
}

/**
 * What was read, to mend before anyone is added.
 * @param {{list: ClassList, roster: RosterRow[], onBack: () => void, children: ComponentChildren,
 *   adding: {run: (labels: string[]) => void, busy: boolean, problem: string}}} props
 */
export function ListCheck({ list, roster, adding, onBack, children }) {
  const [columns, setColumns] = useState(list.name_columns);
  const [edits, setEdits] = useState(/** @type {Record<number, Edit>} */ ({}));
  const onRoster = roster.map(({ label }) => label);
  const lines = listLines(list.rows, columns, edits, onRoster);
  const labels = lines.filter((line) => line.isKept).map((line) => line.label);
  const count = labels.length;
  const known = lines.filter((line) => line.remark === "on_roster" && !line.isKept).length;

  /** @type {(row: number, change: Edit) => void} */
  const edit = (row, change) => setEdits((now) => ({ ...now, [row]: { ...now[row], ...change } }));

  /** @param {(typeof lines)[number]} line @param {number} index */
  const item = ({ row, label, isKept, remark }, index) => (
    <li key={row} class="field">
      <label class="switch">
        <input
          type="checkbox"
          aria-label={t("list.keep", { number: index + 1 })}
          checked={isKept}
          onChange={() => edit(row, { isKept: !isKept })}
        />
      </label>
      <input
        aria-label={t("list.line", { number: index + 1 })}
        aria-describedby={remark && `remark-${row}`}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={label}
        onInput={(event) => edit(row, { label: event.currentTarget.value })}
      />
      {remark && (
        <small id={`remark-${row}`} class={isKept ? "notice" : "soft"}>
          {t(`list.${remark}`, LONGEST)}
        </small>
      )}
    </li>
  );

  return (
    <>
      <FocusedHeading text={t("list.check")} />
      <p class="soft">{t("list.check.about")}</p>
      {children}
      <Columns list={list} value={columns} onChange={setColumns} />
      {known > 0 && <Notice text={t("list.known", { count: known })} />}
      <ol class="list-lines">{lines.map(item)}</ol>
      <div class="list-actions button-row">
        <Button
          label={t("list.add", { count })}
          look="primary large"
          busy={adding.busy || count === 0}
          onClick={() => count > 0 && adding.run(labels)}
        />
        <Button label={t("new.back")} onClick={onBack} />
        <Problem text={adding.problem} />
      </div>
    </>
  );
}
