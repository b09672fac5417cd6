import { useState } from "preact/hooks";
import { forgetMatch, recentMatches } from "../storage/recent_matches.js";
import { t } from "../text/translate.js";
import { RecentMatch } from "./RecentMatch.jsx";

export function RecentMatches() {
  const [, redraw] = useState({});
  const matches = recentMatches();
  if (matches.length === 0) return null;

  /** @param {string} code */
  function drop(code) {
    forgetMatch(code);
    redraw({});
  }

  return (
    <section class="card" aria-label={t("recent.heading")}>
      <h2>{t("recent.heading")}</h2>
      <ul class="table-rows">
        {matches.map((match) => (
          <RecentMatch key={match.code} match={match} onGone={() => drop(match.code)} />
        ))}
      </ul>
    </section>
  );
}
