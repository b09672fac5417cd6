import { useState } from "preact/hooks";
import { forgetMatch, recentMatches } from "../../client/storage/recent_matches.js";
import { Card } from "../../ui/Card.jsx";
import { t } from "../../ui/text/translate.js";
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
    <Card heading={t("recent.heading")}>
      <ul class="table-rows">
        {matches.map((match) => (
          <RecentMatch key={match.code} match={match} onGone={() => drop(match.code)} />
        ))}
      </ul>
    </Card>
  );
}
