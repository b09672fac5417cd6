/** @import { WallResult } from "./wall_results.js" */
import { tableTitle } from "../../../ui/text/names.js";
import { richList, t } from "../../../ui/text/translate.js";
import { WallPanel } from "./WallPanel.jsx";

/** More names than this would be cut off, so they are counted instead. */
const MOST_NAMED = 2;

/** @param {{results: WallResult[]}} props */
export function WallResults({ results }) {
  if (results.length === 0) return null;
  return (
    <WallPanel heading={t("wall.results")} kind="results">
      {results.map(({ code, title, winners, unnamed }) => {
        const names = winners.map((name, index) => (
          <bdi key={index} translate={false}>
            {name}
          </bdi>
        ));
        return (
          <li key={code}>
            <b>
              {names.length > 0 && (
                <span role="img" aria-label={t("wall.won")}>
                  🏆{" "}
                </span>
              )}
              {names.length + unnamed > MOST_NAMED
                ? t("wall.shared", { count: names.length + unnamed })
                : names.length
                  ? richList(names)
                  : t("wall.no_winner")}
            </b>
            <small class="soft">
              <bdi>{tableTitle({ title, quick: false })}</bdi>
            </small>
          </li>
        );
      })}
    </WallPanel>
  );
}
