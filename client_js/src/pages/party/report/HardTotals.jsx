/** @import { HardTotal } from "../../../client/protocol.js" */

import { Card } from "../../../ui/Card.jsx";
import { number, t } from "../../../ui/text/translate.js";

/** @param {{totals: HardTotal[]}} props The worst comes first. */
export function HardTotals({ totals }) {
  return (
    <Card heading={t("report.totals")}>
      {totals.length ? (
        <table class="report-totals">
          <thead>
            <tr>
              <th>{t("report.roll")}</th>
              <th>{t("report.asked")}</th>
              <th colSpan={2}>{t("report.wrong_tries")}</th>
            </tr>
          </thead>
          <tbody>
            {totals.map(({ total, asked, wrong_tries }) => (
              <tr key={total}>
                <th scope="row">{number(total)}</th>
                <td>{number(asked)}</td>
                <td>{number(wrong_tries)}</td>
                <td>
                  <i style={{ width: `${(100 * wrong_tries) / totals[0].wrong_tries}%` }} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="soft">{t("report.totals.none")}</p>
      )}
    </Card>
  );
}
