/** @import { LessonRow, OwnProgress, WrongPick } from "../../../client/protocol.js" */
import { PROGRESS } from "../../../client/protocol.js";
import { progressPath } from "../../../parts/report/progress_links.js";
import { percentText, rightFirstPercent } from "../../../parts/report/right_first.js";
import { Plot } from "../../../parts/review/charts.jsx";
import { Card, Rows } from "../../../ui/cards.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import { Grid, Mark } from "./Grid.jsx";
import { bandOf, dayText, wrongPickText } from "./words.js";
import "./ChildProgress.css";

/**
 * One child's term.
 * @param {{name: string, own: OwnProgress}} props
 */
export function ChildProgress({ name, own: { member, trend, wrong_picks } }) {
  return (
    <>
      <Card heading={t("progress.grid")}>
        <Grid
          rows={[{ key: "", heading: t("progress.term"), totals: member.totals }]}
          corner={t("progress.shown")}
        />
        <small class="soft">
          {t("progress.about")} {t("progress.about.advice")}
        </small>
      </Card>
      <div class="columns">
        <WrongPicks picks={wrong_picks} />
        <Trend name={name} trend={trend} />
      </div>
    </>
  );
}

/** @param {{picks: WrongPick[]}} props */
function WrongPicks({ picks }) {
  const note = picks.length === 0 && t("progress.picks.none");
  return (
    <Rows heading={t("progress.picks")} note={note} look="wrong-picks">
      {picks.map((pick) => {
        const [picked, why] = wrongPickText(pick);
        return (
          <li key={picked}>
            <span>
              <b>{picked}</b> <small class="soft">({why})</small>
            </span>{" "}
            <span>{t("progress.times", { count: pick.times })}</span>
          </li>
        );
      })}
    </Rows>
  );
}

/** @param {{name: string, trend: LessonRow[]}} props */
function Trend({ name, trend }) {
  const telling = trend.filter((lesson) => bandOf(lesson) !== "few");
  return (
    <Card heading={t("progress.trend")}>
      {telling.length > 1 ? (
        <Plot
          label={t("report.right_first")}
          lines={[{ name: t("progress.trend.lessons"), values: telling.map(rightFirstPercent) }]}
          range={[0, 100]}
          level={PROGRESS.securePercent}
          levelName={percentText(PROGRESS.securePercent)}
          steps={[dayText(telling[0]), dayText(telling[telling.length - 1])]}
          format={percentText}
        />
      ) : (
        <p class="soft">{t("progress.trend.unknown")}</p>
      )}
      <ol class="trend">
        {trend.map((lesson) => (
          <li key={lesson.code}>
            <Link to={progressPath(name, { lesson: lesson.code })}>
              <Mark answers={lesson} /> {dayText(lesson)}
            </Link>
          </li>
        ))}
      </ol>
    </Card>
  );
}
