/** @import { RosterRow } from "../../../client/protocol.js" */
import { keyPath } from "../../../client/links.js";
import { OnlyHere, QrCode, siteAddress } from "../../../parts/invite/link.jsx";
import { PersonPicture } from "../../../parts/person/PersonPicture.jsx";
import { ConfirmButton } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { FocusedHeading } from "../../../ui/cards.jsx";
import { Switch, useFields } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { areLabelsShown } from "../labels.jsx";
import { newKeys, putCardsAway } from "./new_cards.js";
import "./CardSheet.css";

const CARDS_TO_A_PAGE = 8;

/** @param {{person: RosterRow & {key: string}, title: string, hasLabel: boolean}} props */
function SignInCard({ person: { key, name, picture, label }, title, hasLabel }) {
  return (
    <li class="sign-in-card" translate={false}>
      <small dir="auto">{title}</small>
      <PersonPicture picture={picture} />
      <QrCode path={keyPath(key)} alt={t("key.card")} />
      <p>
        <b dir="auto">{name}</b> {hasLabel && label !== name && <bdi>{label}</bdi>}
      </p>
      <code>{key}</code>
      <small>{siteAddress()}</small>
    </li>
  );
}

/**
 * New cards. While they are on the page, they are all that prints. This screen may be a projector,
 * so their keys are hidden on it until the owner asks.
 * @param {{people: RosterRow[], title: string}} props Each has one of the `newKeys`.
 */
export function CardSheet({ people, title }) {
  const { values, field } = useFields({ hasLabels: true, showsKeys: false });
  const keys = newKeys();
  const count = people.length;
  const pages = Array.from({ length: Math.ceil(count / CARDS_TO_A_PAGE) }, (_, page) =>
    people.slice(page * CARDS_TO_A_PAGE, (page + 1) * CARDS_TO_A_PAGE),
  );
  return (
    <section class="card board" aria-label={t("lobby.tab.cards")}>
      <FocusedHeading text={t("cards.ready", { count })} />
      <div class="button-row">
        <Button emoji="🖨️" label={t("cards.print")} look="primary large" onClick={() => print()} />
        <ConfirmButton
          action={t("cards.done")}
          warning={t("cards.done.sure")}
          onYes={() => putCardsAway(people)}
        />
      </div>
      <p class="soft">{t("cards.about")}</p>
      <OnlyHere />
      <div>
        {people.some(({ label, name }) => label && label !== name) && (
          <Switch label={t("cards.labels")} {...field("hasLabels")} />
        )}
        <Switch label={t("cards.show")} {...field("showsKeys")} />
      </div>
      <div
        class="card-sheet"
        data-shows-keys={values.showsKeys}
        data-shows-labels={areLabelsShown()}
      >
        {pages.map((page) => (
          <ul key={page[0].player}>
            {page.map((person) => (
              <SignInCard
                key={person.player}
                person={{ ...person, key: keys[person.player] }}
                title={title}
                hasLabel={values.hasLabels}
              />
            ))}
          </ul>
        ))}
      </div>
    </section>
  );
}
