/** @import { ComponentChildren } from "preact" */
/** @import { Person } from "../../protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */
import { useState } from "preact/hooks";
import { t } from "../../text/translate.js";
import { PersonActions } from "./PersonActions.jsx";
import "./People.css";

/** @param {{people: Person[], act: Act, children: ComponentChildren}} props */
export function People({ people, act, children }) {
  const [picked, setPicked] = useState("");
  const person = people.find(({ player }) => player === picked);
  return (
    <section class="card club-people" aria-label={t("club.here")}>
      <h2>
        {people.length ? t("club.here.count", { count: people.length }) : t("club.here.none")}
      </h2>
      {children}
      <p class="soft">{t(people.length ? "club.here.about" : "club.here.invite")}</p>
      {people.length > 0 && (
        <ul>
          {people.map((each) => (
            <li key={each.player}>
              <button
                type="button"
                class="button"
                aria-pressed={each === person}
                onClick={() => setPicked(each === person ? "" : each.player)}
              >
                <bdi translate={false}>{each.name || t("club.nameless")}</bdi>
                {each.masked && <small class="soft">{t("club.masked")}</small>}
              </button>
            </li>
          ))}
        </ul>
      )}
      {person && (
        <PersonActions
          key={picked}
          person={person}
          called={person.name || t("club.nameless")}
          act={act}
          onDone={() => setPicked("")}
        />
      )}
    </section>
  );
}
