// The desk's card for a class's lesson: when it ends, its door, and who is in.
/** @import { ComponentChildren } from "preact" */
/** @import { Lesson, Roster, RosterRow } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */

import { useContext } from "preact/hooks";
import { spacedCode } from "../../../client/codes.js";
import { lobbyPath, withCode } from "../../../client/links.js";
import { MAX_LESSON_MINUTES } from "../../../client/protocol.js";
import { sharedUrl } from "../../../client/site.js";
import { LinkField, QrCode } from "../../../parts/invite/link.jsx";
import { loadAnimals } from "../../../parts/lobby/class_door.js";
import { clearOfTeachers } from "../../../parts/person/teachers.js";
import { ConfirmButton, useAction } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { Problem } from "../../../ui/forms.jsx";
import { go } from "../../../ui/navigation.js";
import { t, timeOfDay } from "../../../ui/text/translate.js";
import { Labelled, LabelSwitch } from "../labels.jsx";
import { OwnerActions, OwnerButton } from "../OwnerButton.jsx";
import { Row } from "../rows.jsx";
import { NameTiles } from "./NameTiles.jsx";
import "./Lesson.css";

const MORE_MINUTES = 15;

/** @param {{lobby: HostedLobby, lesson: Lesson, now: number}} props */
function TimeAndDoor({ lobby: { name, code }, lesson: { ends_at, door_until }, now }) {
  const act = useContext(OwnerActions);
  const minutes = Math.min(Math.round((ends_at - now) / 60_000) + MORE_MINUTES, MAX_LESSON_MINUTES);
  const path = withCode(lobbyPath(name), code);
  return (
    <ul>
      <Row title={t("lesson.ends", { time: timeOfDay(ends_at) })}>
        <Button
          label={t("lesson.extend", { minutes: MORE_MINUTES })}
          onClick={() => act("lesson", { body: { minutes } })}
        />
        <OwnerButton does="endLesson" />
      </Row>
      <Row
        title={
          door_until
            ? t("lesson.door.open", { time: timeOfDay(door_until) })
            : t("lesson.door.shut")
        }
        note={t(door_until ? "lesson.door.open.about" : "lesson.door.shut.about")}
      >
        <Button
          label={t(door_until ? "lesson.door.close" : "lesson.door.go")}
          onClick={() => act("lesson", { body: { door: !door_until } })}
        />
      </Row>
      {door_until && code && (
        <li class="lesson-link">
          <QrCode path={path} />
          <div class="stack">
            <p>{t("lesson.link.about", { code: spacedCode(code) })}</p>
            <LinkField label={t("lesson.link")} link={sharedUrl(path)} />
          </div>
        </li>
      )}
    </ul>
  );
}

/** @param {{pupils: RosterRow[], inLesson?: boolean}} props Outside a lesson, nobody is missing. */
function Register({ pupils, inLesson }) {
  // A tap whose answer was lost has taken the animal, and must be as easy to undo as any.
  const present = pupils.filter(({ is_in, has_tapped }) => is_in || has_tapped);
  const missing = pupils.filter((pupil) => !present.includes(pupil) && !pupil.is_banned);

  return (
    <>
      {inLesson && (
        <h3>
          {t("lesson.in", { present: present.length, size: present.length + missing.length })}
        </h3>
      )}
      {present.length > 0 && (
        <small class="soft">{t(inLesson ? "lesson.in.about" : "lesson.outside.about")}</small>
      )}
      <NameTiles
        people={present}
        face={(pupil) => <Labelled person={pupil} />}
        actions={({ player, name, has_tapped }, close) => (
          <ul>
            <Row title={name} note={t(has_tapped ? "lesson.by_tap" : "lesson.by_card")}>
              {has_tapped && <OwnerButton does="undoTap" player={player} onDone={close} />}
              <OwnerButton does="signOut" player={player} onDone={close} />
            </Row>
          </ul>
        )}
      />
      {inLesson && missing.length > 0 && (
        <>
          <h3>{t("lesson.missing", { missing: missing.length })}</h3>
          <ul class="labelled-tiles lesson-pupils missing">
            {missing.map((pupil) => (
              <li key={pupil.player}>
                <Labelled person={pupil} />
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/**
 * For a teacher who has opened the desk on one of the class's tablets.
 * @param {{name: string}} props
 */
export function HandOver({ name }) {
  const { run, problem } = useAction(async () => {
    const { refusal } = await loadAnimals({ lobby: name });
    if (refusal) return refusal;
    go(lobbyPath(name), { replace: true });
    await clearOfTeachers(name);
  });
  return (
    <>
      <ConfirmButton
        action={t("lesson.hand_over")}
        warning={t("lesson.hand_over.sure")}
        onYes={run}
      />
      <Problem text={problem} />
    </>
  );
}

/** @param {{lobby: HostedLobby, pupils: Roster, children: ComponentChildren}} props */
export function LessonCard({ lobby, pupils: { members, lesson, now }, children }) {
  // A card works at any time, so children may be in with no lesson to sign them out.
  const signedIn = members.filter(({ is_in }) => is_in);
  return (
    <Card heading={t("lesson.heading")} class="lesson board">
      {!lesson && <OwnerButton does="lesson" body={{}} look="primary large" />}
      {!lesson && <small class="soft">{t("lesson.start.about")}</small>}
      {children}
      {lesson && <TimeAndDoor lobby={lobby} lesson={lesson} now={now} />}
      <LabelSwitch />
      {lesson && <Register pupils={members} inLesson />}
      {!lesson && signedIn.length > 0 && (
        <details>
          <summary>{t("lesson.outside", { present: signedIn.length })}</summary>
          <div class="stack">
            <Register pupils={signedIn} />
            <OwnerButton does="signOutRecent" />
          </div>
        </details>
      )}
    </Card>
  );
}
