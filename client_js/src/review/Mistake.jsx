/** @import { Aim, CostlyChoice, Table } from "../protocol.js" */
import { SmallBox } from "../box/SmallBox.jsx";
import { Link } from "../shell/Link.jsx";
import { choiceText } from "../text/explanations.js";
import { decimal, numberList, percent, rich, t } from "../text/translate.js";
import "./Mistake.css";

/** @param {{table: Table, aim: Aim, mistake: CostlyChoice}} props */
export function Mistake({ table, aim, mistake: { seq, round, open, dice, chosen, best, cost } }) {
  const worth = aim === "score" ? decimal(cost) : percent(cost);
  return (
    <li class="mistake">
      <SmallBox
        tiles={table.rules.tiles}
        open={open}
        picked={dice ? [best].flat() : []}
        dice={dice}
      />
      <p>
        <span class="spoken">
          {t("box.open", { tiles: numberList(open) })}{" "}
          {dice && `${t("box.dice", { dice: numberList(dice) })}. `}
        </span>
        {rich("review.better", { chosen: choiceText(chosen), best: <b>{choiceText(best)}</b> })}{" "}
        <small class="soft">{t(`review.worth.${aim}`, { worth })}</small>{" "}
        <Link to={`t/${table.code}/replay?at=${seq}`}>{t("review.see", { round })}</Link>
      </p>
    </li>
  );
}
