/** @import { LocalPerson } from "../../client/storage/people.js" */
/** @import { Door } from "./class_door.js" */
import { ME_PATH, SIGN_IN } from "../../client/links.js";
import { choosePerson, dropPerson, isLooker, people } from "../../client/storage/people.js";
import { ConfirmButton } from "../../ui/actions.jsx";
import { LinkButton } from "../../ui/Button.jsx";
import { currentPath, go } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Page } from "../frame/Page.jsx";
import { noteAnswered } from "../person/use_who.js";
import { AnimalDoor } from "./AnimalDoor.jsx";
import { classPath } from "./class_door.js";

/**
 * Stands in for a class's lobby, party or challenge until a child has signed in.
 * @param {Door & {stays?: boolean, onGuest: () => void}} props With `stays`, or at a `game`, the
 *   child stays on this page.
 */
export function DoorPage({ stays, onGuest, ...door }) {
  /** @param {LocalPerson} child */
  async function enter(child) {
    const path = stays || door.game ? null : await classPath(door.lobby, child.secret);
    noteAnswered();
    choosePerson(child);
    for (const { secret } of people().filter(isLooker)) dropPerson(secret);
    if (path) go(path, { replace: true });
  }

  return (
    <Page tab={t("pupil.door")}>
      <h1 class="spoken">{t("pupil.door")}</h1>
      <div class="board">
        <AnimalDoor {...door} onEnter={enter} />
      </div>
      <div class="door-others">
        <ConfirmButton action={t("pupil.guest")} warning={t("pupil.guest.sure")} onYes={onGuest} />
        <LinkButton
          to={`${ME_PATH}?back=${encodeURIComponent(currentPath())}${SIGN_IN}`}
          label={t("who.sign_in")}
        />
      </div>
    </Page>
  );
}
