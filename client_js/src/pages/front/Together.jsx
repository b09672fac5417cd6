import { useState } from "preact/hooks";
import { lazy } from "../../ui/lazy.jsx";
import { go, NEW_PARTY, NEW_TABLE } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Way } from "./Way.jsx";
import "./Together.css";

const LobbyForm = lazy((parts) => parts.LobbyForm);

/** The ways to bring other people: a table, a party or a lobby. */
export function Together() {
  const [naming, setNaming] = useState(false);
  return (
    <div class="together">
      <Way picture="friends" label={t("front.friends")} onClick={() => go(NEW_TABLE)} />
      <Way picture="party" label={t("front.party")} onClick={() => go(NEW_PARTY)} />
      <Way
        picture="lobby"
        label={t("front.lobby")}
        expanded={naming}
        onClick={() => setNaming(!naming)}
      />
      {naming && (
        <div class="card">
          <LobbyForm focus />
        </div>
      )}
    </div>
  );
}
