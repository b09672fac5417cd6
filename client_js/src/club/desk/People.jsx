/** @import { ComponentChildren } from "preact" */
/** @import { Person } from "../../protocol.js" */
/** @import { Act, HostedLobby } from "../use_owner_requests.js" */
import { useState } from "preact/hooks";
import { t } from "../../text/translate.js";
import { ConfirmButton } from "../ConfirmButton.jsx";
import { usePresent } from "./use_present.js";
import "./People.css";

/** @param {{lobby: HostedLobby, bans: Person[], act: Act, children: ComponentChildren}} props */
export function People({ lobby, bans, act, children }) {
  const people = usePresent(lobby).filter(
    ({ player }) => !bans.some((ban) => ban.player === player),
  );
  const [picked, setPicked] = useState("");
  const person = people.find(({ player }) => player === picked);
  const name = person?.name || t("club.nameless");

  /** @type {(path: string, body: object) => Promise<void>} */
  async function applyToPicked(path, body) {
    if (await act("POST", path, body)) setPicked("");
  }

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
              </button>
            </li>
          ))}
        </ul>
      )}
      {person && (
        <div key={picked} class="club-row">
          <b>
            <bdi>{name}</bdi>
          </b>
          <ConfirmButton
            action={t("club.rename")}
            warning={t("club.rename.sure", { name })}
            onYes={() => applyToPicked("/renames", { player: picked })}
          />
          <ConfirmButton
            action={t("club.ban")}
            warning={t("club.ban.sure", { name })}
            onYes={() => applyToPicked("/bans", person)}
          />
        </div>
      )}
    </section>
  );
}
