/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { POINTS_FOR_A_WIN } from "../../../client/protocol.js";
import { Notice } from "../../../ui/cards.jsx";
import { Choices, Form } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { useStandings } from "../use_standings.js";
import { useDraft } from "./settings.jsx";

/** @param {{lobby: HostedLobby}} props */
export function WhatCounts({ lobby }) {
  const { settings } = lobby;
  const { field, save, button } = useDraft(settings);
  const standings = useStandings(lobby);
  const isWaiting = standings?.counts !== settings.counts || standings.points !== settings.points;
  return (
    <Form class="stack" onSubmit={save}>
      <fieldset class="rules-picker">
        <legend>{t("scoring.counts")}</legend>
        <Choices
          name="counts"
          choices={/** @type {const} */ (["all", "owners"])}
          text={(each) => [t(`scoring.${each}`), t(`scoring.${each}.about`)]}
          {...field("counts")}
        />
      </fieldset>
      <fieldset class="rules-picker">
        <legend>{t("lobby.points")}</legend>
        <Choices
          name="points"
          choices={/** @type {const} */ (["place", "win"])}
          text={(each) => [
            t(`scoring.${each}`),
            t(`lobby.scoring.${each}`, { points: POINTS_FOR_A_WIN }),
          ]}
          {...field("points")}
        />
      </fieldset>
      {standings && standings.players.length > 0 && (
        <Notice
          text={t(isWaiting ? "scoring.waiting" : "scoring.begun", { season: standings.season })}
        />
      )}
      {button}
    </Form>
  );
}
