/** @import { Directory as Listed } from "../protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../connection/http.js";
import { onWaking } from "../connection/waking.js";
import { lobbyPath } from "../links.js";
import { TableRow } from "../lobby/TableRow.jsx";
import { root } from "../site.js";
import { t } from "../text/translate.js";
import { Card } from "../ui/Card.jsx";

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
