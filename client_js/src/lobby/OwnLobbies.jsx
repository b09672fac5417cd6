import { useState } from "preact/hooks";
import { lobbyPath } from "../links.js";
import { forgetLobby, knownLobbies } from "../storage/lobbies.js";
import { t } from "../text/translate.js";
import { Card } from "../ui/Card.jsx";
import { TableRow } from "./TableRow.jsx";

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
