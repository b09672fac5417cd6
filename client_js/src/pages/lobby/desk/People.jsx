/** @import { ComponentChildren } from "preact" */
/** @import { Act } from "../use_owner_requests.js" */
/** @import { Present } from "./use_present.js" */

import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.jsx";
import { t } from "../../../ui/text/translate.js";
import { PersonActions } from "./PersonActions.jsx";
import "./People.css";

/** @param {{people: Present[], madeUp: boolean, act: Act, children: ComponentChildren}} props */
export function People({ people, madeUp, act, children }) {
  const [picked, setPicked] = useState("");
  const person = people.find(({ player }) => player === picked);
  const here = people.filter(({ attends }) => attends);
  const seated = people.filter(({ attends }) => !attends);
  const about = madeUp ? "club.here.about.made_up" : "club.here.about";

  /** @param {Present[]} some */
  const list = (some) => (
    <ul>
      {some.map((each) => (
        <li key={each.player}>
          <Button
            aria-pressed={each === person}
            onClick={() => setPicked(each === person ? "" : each.player)}
          >
            <bdi translate={false}>{each.name || t("club.nameless")}</bdi>
            {each.masked && <small class="soft">{t("club.masked")}</small>}
          </Button>
        </li>
      ))}
    </ul>
  );

  return (
    <section class="card club-people" aria-label={t("club.here")}>
      <h2>{here.length ? t("club.here.count", { count: here.length }) : t("club.here.none")}</h2>
      {children}
      <p class="soft">{t(people.length ? about : "club.here.invite")}</p>
      {here.length > 0 && list(here)}
      {seated.length > 0 && <small class="soft">{t("club.here.seated")}</small>}
      {seated.length > 0 && list(seated)}
      {person && (
        <PersonActions
          key={picked}
          person={person}
          called={person.name || t("club.nameless")}
          madeUp={madeUp}
          act={act}
          onDone={() => setPicked("")}
        />
      )}
    </section>
  );
}
