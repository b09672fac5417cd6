/** @import { ComponentChildren } from "preact" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { choosePerson, isLooker, newPerson, usePeople } from "../../client/storage/people.js";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { madeUpName } from "../../ui/text/made_up_names.js";
import { t } from "../../ui/text/translate.js";
import { PersonPicture } from "./PersonPicture.jsx";
import { noteAnswered } from "./use_who.js";
import "./WhoIsPlaying.css";

/**
 * The people on this device, to choose from. `onClose` follows every answer, and also none.
 * @param {object} props
 * @param {(person: LocalPerson) => unknown} [props.onChoose] Takes the place of `choosePerson`.
 *   Someone new has no name yet.
 * @param {() => void} props.onClose
 * @param {(person: LocalPerson) => Pick<LocalPerson, "name" | "picture"> | undefined} [props.shownAs]
 *   For a game at which people have other names.
 * @param {string[]} [props.without] The secrets of those who can't be chosen.
 * @param {string} [props.newName] What someone new has already said that they are called.
 * @param {ComponentChildren} [props.children] Other answers, which come after the people.
 */
export function WhoIsPlaying({
  onChoose = choosePerson,
  onClose,
  shownAs,
  without = [],
  newName,
  children,
}) {
  const { current, everyone } = usePeople();

  /** @param {LocalPerson} person */
  function choose(person) {
    noteAnswered();
    onChoose(person);
    onClose();
  }

  const offered = everyone.filter(({ secret }) => !without.includes(secret));
  // In the order of their names, so that a child finds their picture where it was yesterday.
  const known = offered
    .filter((person) => !isLooker(person))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((person) => ({ person, ...(shownAs?.(person) ?? person) }));
  return (
    <Dialog heading={t("who.heading")} asks onClose={onClose}>
      <div class="who-people">
        {known.map(({ person, name, picture }) => (
          <Button key={person.secret} onClick={() => choose(person)}>
            <PersonPicture picture={picture} />
            <bdi translate={false}>{name || madeUpName(picture)}</bdi>
          </Button>
        ))}
        <Button onClick={() => choose(offered.find(isLooker) ?? newPerson())}>
          <span class="who-new" aria-hidden="true" />
          <span>
            {newName && <bdi translate={false}>{newName}: </bdi>}
            {t("who.someone_new")}
          </span>
        </Button>
      </div>
      {children}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too. */}
      <nav class="button-row who-links" aria-label={t("who.heading")} onClick={onClose}>
        {!isLooker(current) && <LinkButton to="me" label={t("who.own_page")} look="quiet" />}
        <LinkButton to="me#sign-in" label={t("who.sign_in")} look="quiet" />
      </nav>
    </Dialog>
  );
}
