import { useState } from "preact/hooks";
import { lobbyPath } from "../../client/links.js";
import { forgetLobby, knownLobbies } from "../../client/storage/lobbies.js";
import { TableRow } from "../../parts/lists/TableRow.jsx";
import { Card } from "../../ui/Card.jsx";
import { t } from "../../ui/text/translate.js";

export function OwnLobbies() {
  const [lobbies, setLobbies] = useState(knownLobbies);
  if (lobbies.length === 0) return null;

  /** @param {string} name */
  function hide(name) {
    forgetLobby(name);
    setLobbies(knownLobbies());
  }

  return (
    <Card heading={t("lobby.own")}>
      <ul class="table-rows">
        {lobbies.map(({ name, title, owns }) => (
          <TableRow
            key={name}
            to={lobbyPath(name)}
            title={title}
            status={owns && t("lobby.yours")}
            action={t("own.return")}
            onHide={() => hide(name)}
          />
        ))}
      </ul>
    </Card>
  );
}
