/** @import { Items } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Card, Notice } from "../../ui/cards.jsx";
import { Form, TextField } from "../../ui/forms.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { useAnswer } from "./asking.jsx";
import { ItemCards } from "./ItemCards.jsx";

const MOST_TYPED = 200;

/**
 * A link may end in a key or a lobby's code, which must not get into a request's address.
 * @param {string} typed
 */
const withoutKeys = (typed) => typed.replace(/(\/[^\s#]*)#\S*/g, "$1");

/** @type {(q: string, found: Items) => string} */
function summary(q, { items, more }) {
  if (more) return t("find.more", { count: items.length });
  if (q) return items.length ? t("find.count", { count: items.length }) : t("find.nothing");
  return items.length ? "" : t("find.no_lobbies");
}

/** One field, which finds any game, lobby or person. It begins with the hosted lobbies. */
export function Find() {
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState({ q: "", everywhere: false });
  const found = useAnswer("GET /api/admin/items", { query });
  const { answer, refusal, isLoading, retry } = found;
  // A lobby's name may be part of a title too, and a person has games. A code means one thing.
  const mayBeMore = answer?.is_exact && !answer.items[0].phase;

  function search() {
    const q = [...withoutKeys(typed.trim())].slice(0, MOST_TYPED).join("");
    if (q === query.q && !query.everywhere) return isLoading || retry();
    setQuery({ q, everywhere: false });
  }

  return (
    <>
      <Form class="card field-row" onSubmit={search}>
        <TextField
          label={t("find.label")}
          type="search"
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onChange={setTyped}
        />
        <Button label={t("admin.tab.find")} type="submit" look="primary" />
      </Form>
      <Card heading={t(query.q ? "find.results" : "find.lobbies")}>
        <p class="soft" role="status">
          {isLoading ? t("find.searching") : answer && summary(query.q, answer)}
        </p>
        {refusal && <Awaited {...found} />}
        {answer?.is_partial && <Notice text={t("find.partial")} />}
        {answer && answer.items.length > 0 && <ItemCards items={answer.items} />}
        {mayBeMore && (
          <Button
            label={t("find.further")}
            onClick={() => setQuery({ q: answer.items[0].id, everywhere: true })}
          />
        )}
      </Card>
    </>
  );
}
