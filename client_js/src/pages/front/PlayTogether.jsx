import { useState } from "preact/hooks";
import { lazy } from "../../ui/lazy.jsx";
import { go, NEW_PARTY, NEW_TABLE } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { PictureButton } from "./PictureButton.jsx";
import "./PlayTogether.css";

const LobbyForm = lazy((parts) => parts.LobbyForm);

/** Starts a table, a party or a lobby for other people. */
export function PlayTogether() {
  const [naming, setNaming] = useState(false);
  return (
    <div class="play-together">
      <PictureButton picture="friends" label={t("front.friends")} onClick={() => go(NEW_TABLE)} />
      <PictureButton picture="party" label={t("front.party")} onClick={() => go(NEW_PARTY)} />
      <PictureButton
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
