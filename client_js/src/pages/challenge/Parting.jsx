/** @import { OwnGo, Ranked, Rules, Step } from "../../client/protocol.js" */
/** @import { ComponentChildren } from "preact" */
/** @import { Watched } from "./GoReplay.jsx" */
import { useState } from "preact/hooks";
import { startingTiles } from "../../client/game/rules.js";
import { BoxPicture } from "../../parts/box/BoxPicture.jsx";
import { PartyName } from "../../parts/party/PartyName.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { choiceText, positionText } from "../../ui/text/explanations.js";
import { isolated, shownName } from "../../ui/text/names.js";
import { number, t } from "../../ui/text/translate.js";
import { WatchButton } from "./Standings.jsx";
import "./Parting.css";

/** @param {OwnGo["partings"]} partings Of equal gaps in score, it gives the first. */
function widestOf(partings) {
  const gaps = partings.map(({ own_score, their_score }) => Math.abs(own_score - their_score));
  return partings[gaps.indexOf(Math.max(...gaps))];
}

/**
 * The first roll of each round at which the player and the best of the others did differently.
 * @param {{own: OwnGo, rival: Ranked, rules: Rules, onWatch: (go: Watched) => void}} props
 */
export function Parting({ own: { player, partings }, rival, rules, onWatch }) {
  const [chosen, choose] = useState(0);
  const parting = partings.find(({ round }) => round === chosen) ?? widestOf(partings);
  const name = isolated(shownName(rival.name));
  if (!parting) {
    return (
      <Card heading={t("parting.none")}>
        <p>{t("parting.none.about", { name })}</p>
      </Card>
    );
  }
  const { round, open } = parting;
  const from = { round, number: parting.number };
  return (
    <Card heading={t("parting.heading", { name })} class="parting">
      {partings.length > 1 && (
        <div class="parting-boxes">
          {partings.map((each) => (
            <Button
              key={each.round}
              label={t("parting.box", { round: each.round })}
              aria-pressed={each === parting}
              onClick={() => choose(each.round)}
            />
          ))}
        </div>
      )}
      <p class="soft" aria-live="polite">
        {t("parting.roll", from)}
      </p>
      <Move rules={rules} open={open} step={parting.own} score={parting.own_score}>
        <b>{t("daily.you")}</b>
        <WatchButton onClick={() => onWatch({ player, ...from })} />
      </Move>
      <Move rules={rules} open={open} step={parting.theirs} score={parting.their_score}>
        <PartyName player={{ name: rival.name, picture: rival.picture ?? null }} />
        <WatchButton name={rival.name} onClick={() => onWatch({ player: rival.player, ...from })} />
      </Move>
    </Card>
  );
}

/**
 * One player's move, and the `score` that their box ended on. Its children say whose it is.
 * @param {{rules: Rules, open: number[], step: Step, score: number, children: ComponentChildren}} props
 */
function Move({ rules, open, step: { dice, tiles }, score, children }) {
  return (
    <div class="parting-move">
      <div class="parting-who">{children}</div>
      <BoxPicture tiles={startingTiles(rules)} open={open} picked={tiles} dice={dice} />
      <p>
        <span class="spoken">{positionText({ open, dice })}</span>
        <b>{tiles.length ? choiceText(tiles) : t("party.stuck")}</b>{" "}
        <span class="parting-score" data-shut={!score}>
          {score ? (
            <>
              <small>{t("parting.score")}</small> {number(score)}
            </>
          ) : (
            <>
              <Icon shape="check" /> <small>{t("sheet.shut")}</small>
            </>
          )}
        </span>
      </p>
    </div>
  );
}
