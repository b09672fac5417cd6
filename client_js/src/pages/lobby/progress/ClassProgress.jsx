/** @import { MemberProgress, Progress } from "../../../client/protocol.js" */
import { useMemo } from "preact/hooks";
import { progressPath } from "../../../parts/report/progress_links.js";
import { Card } from "../../../ui/cards.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import { areLabelsShown, Labelled } from "../labels.jsx";
import { Grid } from "./Grid.jsx";
import { bandOf } from "./words.js";

/** @param {MemberProgress} member Too few answers put nobody at the top. */
const shareOf = (member) => (bandOf(member) === "few" ? 2 : member.right_first / member.asked);

/**
 * Everyone's grid, for the term or for one lesson.
 * @param {{name: string, progress: Progress, isByNeed: boolean}} props
 */
export function ClassProgress({ name, progress, isByNeed }) {
  const { members, totals, lesson } = progress;
  // A grid has thousands of cells, and the page is drawn again whenever anyone enters the lobby.
  const grid = useMemo(() => {
    const sorted = isByNeed ? [...members].sort((a, b) => shareOf(a) - shareOf(b)) : members;
    const rows = sorted.map((member) => ({
      key: member.player,
      totals: member.totals,
      heading: (
        <Link to={progressPath(name, { lesson: lesson?.code, child: member.player })}>
          <Labelled person={member} />
        </Link>
      ),
    }));
    return (
      <Grid
        corner={t("report.name")}
        rows={[{ key: "", heading: t("progress.class"), totals }, ...rows]}
      />
    );
  }, [progress, areLabelsShown(), isByNeed, document.documentElement.lang]);
  return (
    <Card heading={t("progress.grid")}>
      {grid}
      <small class="soft">{t("progress.about")}</small>
    </Card>
  );
}
