/** @import { Overview } from "../overview.js" */
import { t } from "../../../ui/text/translate.js";
import { Crowd } from "./Crowd.jsx";
import { MOST_NAMED } from "./crowd_layout.js";
import { JoinSign } from "./JoinSign.jsx";
import { NameList } from "./NameList.jsx";
import "./Gathering.css";

/** @param {{party: Overview}} props */
export function Gathering({ party }) {
  const here = party.players.filter(({ away }) => !away);
  return (
    <div class="show-halves">
      {party.locked ? (
        <p class="gathering-note">{t("show.locked")}</p>
      ) : (
        <JoinSign code={party.code} />
      )}
      <section class="show-panel">
        <div class="gathering-count">
          <h2>{t("parties.size", { count: here.length })}</h2>
          {party.players.length > MOST_NAMED.waiting && <NameList players={here.slice(-2)} />}
        </div>
        {party.players.length ? (
          <Crowd party={party} />
        ) : (
          <p class="gathering-note">{t("show.empty")}</p>
        )}
      </section>
    </div>
  );
}
