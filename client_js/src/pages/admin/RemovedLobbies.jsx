import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { Card } from "../../ui/cards.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { ItemCards } from "./ItemCards.jsx";

/** The lobbies that an admin can still bring back, if there are any. */
export function RemovedLobbies() {
  const [changes, setChanges] = useState(0);
  const load = () => api("GET /api/admin/removed", {});
  const removed = usePolled("removed", load, { version: changes });
  if (!removed?.items.length) return null;
  return (
    <Card heading={t("blocks.removed.heading")}>
      <ItemCards items={removed.items} onChange={() => setChanges((count) => count + 1)} />
      {removed.more && <p class="soft">{t("blocks.removed.more")}</p>}
    </Card>
  );
}
