/** @import { ComponentChildren } from "preact" */
import { SheetButton } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
import "./report.css";

/**
 * Prints the `.report` that it is in, or saves it as a workbook.
 * @param {Parameters<typeof SheetButton>[0] & {children?: ComponentChildren}} props
 */
export function ReportButtons({ children, ...sheet }) {
  return (
    <div class="button-row report-buttons">
      <Button label={t("report.print")} look="primary" onClick={() => print()} />
      <SheetButton {...sheet} />
      {children}
    </div>
  );
}
