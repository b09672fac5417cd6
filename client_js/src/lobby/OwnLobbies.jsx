import { useState } from "preact/hooks";
import { lobbyPath } from "../links.js";
import { forgetLobby, knownLobbies } from "../storage/lobbies.js";
import { t } from "../text/translate.js";
import { IconButton } from "../ui/IconButton.jsx";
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
    <section class="card" aria-label={t("lobby.own")}>
      <h2>{t("lobby.own")}</h2>
      <ul class="table-rows">
        {lobbies.map(({ name, title, owns }) => (
          <TableRow
            key={name}
            to={lobbyPath(name)}
            title={title}
            status={owns && t("lobby.yours")}
            action={t("own.return")}
          >
            <IconButton shape="close" label={t("own.hide")} onClick={() => hide(name)} />
          </TableRow>
        ))}
      </ul>
    </section>
  );
}
