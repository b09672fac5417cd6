/** @import { RosterRow } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */

import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { ConfirmButton, useAction } from "../../../ui/actions.jsx";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { Card, Fold, Notice } from "../../../ui/cards.jsx";
import { Problem } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { Labelled, LabelSwitch } from "../labels.jsx";
import { More } from "../More.jsx";
import { AddChildren } from "./AddChildren.jsx";
import { CardSheet } from "./CardSheet.jsx";
import { newKeys, putCardsAway, replaceCards } from "./new_cards.js";
import { PersonDialog } from "./PersonDialog.jsx";
import { useRoster } from "./use_roster.js";
import "./RosterPage.css";

/** @param {{name: string, heading: string, people: RosterRow[], isBoard: boolean}} props */
function People({ name, heading, people, isBoard }) {
  const [picked, setPicked] = useState("");
  const person = people.find(({ player }) => player === picked);
  return (
    <Card heading={heading} class={isBoard ? "board" : ""}>
      <small class="soft">{t("roster.about")}</small>
      {people.some(({ label }) => label) && <LabelSwitch />}
      <ul class="labelled-tiles roster-people">
        {people.map((each) => (
          <li key={each.player}>
            <Button aria-haspopup="dialog" onClick={() => setPicked(each.player)}>
              <Labelled person={each} />
              {each.is_banned && <mark>{t("lobby.bans")}</mark>}
            </Button>
          </li>
        ))}
      </ul>
      {person && <PersonDialog name={name} person={person} onClose={() => setPicked("")} />}
    </Card>
  );
}

/** @param {{name: string, people: RosterRow[]}} props */
function NewYear({ name, people }) {
  const { run, problem } = useAction(async () => {
    const { refusal } = await api("DELETE /api/lobbies/{name}/members", { name });
    return refusal ?? putCardsAway(people);
  });
  return (
    <Fold heading={t("roster.clear")}>
      <p>{t("roster.clear.about")}</p>
      <LinkButton to={lobbyPath(name, "progress")} label={t("roster.clear.progress")} />
      <ConfirmButton
        action={t("roster.clear.go")}
        warning={t("roster.clear.sure", { count: people.length })}
        onYes={run}
      />
      <Problem text={problem} />
    </Fold>
  );
}

/**
 * A lobby's own people and their cards: a class's children, or a club's regulars.
 * @param {{lobby: HostedLobby}} props
 */
export function RosterPage({ lobby }) {
  const { name, settings } = lobby;
  // Each list that is added gets an empty form after it.
  const [added, setAdded] = useState(0);
  const people = useRoster(lobby, added)?.members;
  const replacing = useAction(() => replaceCards(name, people ?? []));
  if (!people) return <p class="card soft">{t("connection.loading")}</p>;

  const count = people.length;
  const isClass = settings.purpose === "class" || people.some((person) => !person.is_named);
  const keys = newKeys();
  const toPrint = replacing.busy ? [] : people.filter(({ player }) => player in keys);
  const form = (
    <AddChildren key={added} name={name} roster={people} onAdded={() => setAdded(added + 1)} />
  );
  if (count === 0)
    return (
      <Card heading={t("roster.add.first")} class="board">
        {form}
      </Card>
    );
  const heading = t(isClass ? "roster.children" : "roster.regulars", { count });
  return (
    <>
      {toPrint.length > 0 && (
        <CardSheet
          key={keys[toPrint[0].player] + toPrint.length}
          people={toPrint}
          title={settings.title}
        />
      )}
      <People name={name} heading={heading} people={people} isBoard={toPrint.length === 0} />
      {isClass && (
        <Fold key={added} heading={t("roster.add")}>
          {form}
        </Fold>
      )}
      <More>
        <Fold heading={t("roster.cards")}>
          <p>{t("roster.cards.about")}</p>
          <ConfirmButton
            action={t("roster.cards.go")}
            warning={t("roster.cards.sure")}
            onYes={replacing.run}
          />
          {replacing.busy && <Notice text={t("roster.cards.busy")} />}
          <Problem text={replacing.problem} />
        </Fold>
        {isClass && <NewYear name={name} people={people} />}
      </More>
    </>
  );
}
