import { Card } from "../../ui/cards.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { useAnswer } from "./asking.jsx";
import { ItemCards } from "./ItemCards.jsx";

/** The lobbies that an admin can still bring back, if there are any. */
export function RemovedLobbies() {
  const removed = useAnswer("GET /api/admin/removed", {});
  const { items = [], more } = removed.answer ?? {};
  if (!items.length && !removed.refusal) return null;
  return (
    <Card heading={t("blocks.removed.heading")}>
      <Awaited {...removed} />
      <ItemCards items={items} />
      {more && <p class="soft">{t("blocks.removed.more")}</p>}
    </Card>
  );
}
