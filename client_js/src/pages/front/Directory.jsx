/** @import { Directory as Listed } from "../../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../../client/connection/http.js";
import { onWaking } from "../../client/connection/waking.js";
import { lobbyPath } from "../../client/links.js";
import { root } from "../../client/site.js";
import { TableRow } from "../../parts/lists/TableRow.jsx";
import { Card } from "../../ui/Card.jsx";
import { t } from "../../ui/text/translate.js";

const ASK_EVERY_MS = 30000;

/** The public lobbies, in the server's order. */
export function Directory() {
  const [lobbies, setLobbies] = useState(/** @type {Listed["lobbies"]} */ ([]));
  useEffect(() => {
    async function ask() {
      const { answer } = await request(`${root}api/lobbies`);
      if (answer) setLobbies(answer.lobbies);
    }
    ask();
    const timer = setInterval(() => document.hidden || ask(), ASK_EVERY_MS);
    const stop = onWaking(ask);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, []);
  if (lobbies.length === 0) return null;
  return (
    <Card heading={t("directory.heading")}>
      <ul class="table-rows">
        {lobbies.map(({ name, title, about, playing }) => (
          <TableRow
            key={name}
            to={lobbyPath(name)}
            title={title}
            about={about}
            status={playing ? t("directory.playing", { count: playing }) : ""}
            action={t("directory.visit")}
          />
        ))}
      </ul>
    </Card>
  );
}
