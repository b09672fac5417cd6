/** @import { Odds } from "../../../client/protocol.js" */
import { choiceText } from "../../../ui/text/explanations.js";
import { decimal, percent, toldApart } from "../../../ui/text/translate.js";

/**
 * Each choice in words and figures, the best first. One that is just as good is best too.
 * @param {Odds} odds
 */
export function rankedChoices({ aim, moves, rolls }) {
  const choices = moves.length ? moves : rolls;
  const chances = toldApart(
    choices.map((choice) => choice.shut_chance),
    percent,
  );
  const scores = toldApart(
    choices.map((choice) => choice.expected_score),
    decimal,
  );
  const deciding = aim === "score" ? scores : chances;
  return choices.map((choice, rank) => ({
    move: choiceText("tiles" in choice ? choice.tiles : choice.count),
    chance: chances[rank],
    score: scores[rank],
    isBest: deciding[rank] === deciding[0],
  }));
}
