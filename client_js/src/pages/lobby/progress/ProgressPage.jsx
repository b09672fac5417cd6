/** @import { LessonRow, OwnProgress, Progress } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { currentPlace, progressPath } from "../../../parts/report/progress_links.js";
import { ReportButtons } from "../../../parts/report/ReportButtons.jsx";
import { LinkButton } from "../../../ui/Button.jsx";
import { FocusedHeading } from "../../../ui/cards.jsx";
import { Select, Switch } from "../../../ui/forms.jsx";
import { Awaited, useApi, useLoaded } from "../../../ui/loading.jsx";
import { go } from "../../../ui/navigation.js";
import { t } from "../../../ui/text/translate.js";
import { SetPractice } from "../homework/SetPractice.jsx";
import { Labelled, LabelSwitch } from "../labels.jsx";
import { useIsClass } from "../use_is_class.js";
import { ChildProgress } from "./ChildProgress.jsx";
import { ClassProgress } from "./ClassProgress.jsx";
import { adviceText, lessonText, termText } from "./words.js";
import "./ProgressPage.css";

/** @param {{lobby: HostedLobby}} props */
export function ProgressPage({ lobby }) {
  const { name } = lobby;
  const isClass = useIsClass(lobby);
  const { lesson = "", child } = currentPlace();
  const [isByNeed, setByNeed] = useState(false);
  // The grid stays loaded behind a child's page, so that Back returns to the same row.
  const grid = useLoaded(`lesson ${lesson}`, () => loadGrid(name, lesson));
  const own = useApi(
    "GET /api/lobbies/{name}/progress/{player}",
    child ? { name, player: child } : null,
  );
  const lessons = useApi("GET /api/lobbies/{name}/lessons", { name }).answer?.lessons ?? [];
  const shown = child ? own : grid;

  if (shown.refusal?.code === "not_found") {
    return (
      <div class="card">
        <p>{t("progress.gone")}</p>
        <LinkButton to={progressPath(name, {})} label={t("progress.term")} />
      </div>
    );
  }
  const advised = shown.answer && {
    advice: shown.answer.advice,
    totals: "member" in shown.answer ? shown.answer.member.totals : shown.answer.totals,
  };
  const isEmpty = !child && advised?.totals.every(({ asked }) => asked === 0);
  const member = child ? own.answer?.member : undefined;
  return (
    <div class="report progress stack">
      <div class="card board">
        {child ? (
          own.answer && <ChildHeading own={own.answer} />
        ) : (
          <LessonPicker name={name} lesson={lesson} lessons={lessons} progress={grid.answer} />
        )}
        {advised && (
          <p class="advice">{isEmpty ? t("progress.empty") : adviceText(advised.advice)}</p>
        )}
        {advised && isClass && (
          <SetPractice key={child} lobby={lobby} {...advised} isOneChilds={Boolean(child)} />
        )}
        <Awaited answer={shown.answer} refusal={shown.refusal} retry={shown.retry} />
      </div>
      <div class="button-row report-buttons">
        {child && <LinkButton to={progressPath(name, { lesson })} label={t("progress.class")} />}
        <LabelSwitch />
        {!child && <Switch label={t("progress.by_need")} value={isByNeed} onChange={setByNeed} />}
      </div>
      {child && own.answer && <ChildProgress name={name} own={own.answer} />}
      {!child && grid.answer && !isEmpty && (
        <ClassProgress name={name} progress={grid.answer} isByNeed={isByNeed} />
      )}
      <ReportButtons
        name={member ? `shutbox-progress-${member.name}` : `shutbox-${lesson || "progress"}`}
        load={(query) =>
          child
            ? api("GET /api/lobbies/{name}/progress/{player}", { name, player: child, query })
            : loadGrid(name, lesson, query)
        }
      />
    </div>
  );
}

/**
 * @param {string} name
 * @param {string} code A lesson's, or empty for the term.
 * @param {{format: "xlsx", lang: string}} [query]
 */
const loadGrid = (name, code, query) =>
  code
    ? api("GET /api/lobbies/{name}/lessons/{code}", { name, code, query })
    : api("GET /api/lobbies/{name}/progress", { name, query });

/** @param {{name: string, lesson: string, lessons: LessonRow[], progress?: Progress}} props */
function LessonPicker({ name, lesson, lessons, progress }) {
  const texts = new Map(lessons.map((each) => [each.code, lessonText(each)]));
  return (
    <>
      <Select
        label={t("progress.shown")}
        value={lesson}
        choices={["", ...texts.keys()]}
        text={(code) => texts.get(code) ?? t("progress.term")}
        onChange={(code) => go(progressPath(name, { lesson: code }))}
      />
      {progress && (
        <p class="printed-period">
          {progress.lesson ? lessonText(progress.lesson) : termText(progress.since)}
        </p>
      )}
    </>
  );
}

/**
 * Takes the focus, since the link that had it is gone.
 * @param {{own: OwnProgress}} props
 */
function ChildHeading({ own: { member, since } }) {
  return (
    <div class="child-heading">
      <FocusedHeading text={<Labelled person={member} />} />
      <p class="soft">{termText(since)}</p>
    </div>
  );
}
