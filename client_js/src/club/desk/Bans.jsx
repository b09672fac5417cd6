/** @import { Person } from "../../protocol.js" */
/** @import { Act, Hosted } from "../use_owning.js" */
import { useEffect, useState } from "preact/hooks";
import { signed } from "../../connection/http.js";
import { lobbyRoute } from "../../links.js";
import { root } from "../../site.js";
import { ownSecret } from "../../storage/identity.js";
import { t } from "../../text/translate.js";

/** @param {{lobby: Hosted, act: Act}} props */
export function Bans({ lobby: { name, revision, lost }, act }) {
  const [bans, setBans] = useState(/** @type {Person[]} */ ([]));
  useEffect(() => {
    let wanted = !lost;
    if (wanted) {
      signed("GET", `${root}${lobbyRoute(name)}/bans`, ownSecret()).then(
        ({ answer }) => wanted && answer && setBans(answer.bans),
      );
    }
    return () => {
      wanted = false;
    };
  }, [revision, lost]);
  if (bans.length === 0) return null;
  return (
    <section class="card" aria-label={t("club.bans")}>
      <h2>{t("club.bans")}</h2>
      <ul>
        {bans.map((ban) => (
          <li key={ban.player} class="club-row">
            <bdi>{ban.name || t("club.nameless")}</bdi>
            <button
              type="button"
              class="button"
              onClick={() => act("DELETE", `/bans/${ban.player}`)}
            >
              {t("club.unban")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
