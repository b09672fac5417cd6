/** @import { ComponentChildren } from "preact" */
/** @import { BackupStatus } from "../../client/protocol.js" */
import { Card, Facts } from "../../ui/cards.jsx";
import { dateAndTime, decimal, rich, t } from "../../ui/text/translate.js";
import "./Backups.css";

const UNITS = ["kilobyte", "megabyte", "gigabyte", "terabyte"];
const DISKS = /** @type {const} */ (["store", "backups"]);

/** @param {number} bytes */
function size(bytes) {
  const step = Math.max(0, UNITS.filter((_, index) => bytes >= 1000 ** (index + 1)).length - 1);
  const value = bytes / 1000 ** (step + 1);
  // A tenth of a kilobyte tells nobody anything.
  const rounded = step ? value : Math.ceil(value);
  const text = decimal(rounded, { style: "unit", unit: UNITS[step], minimumFractionDigits: 0 });
  return text.replace(" ", "\u00a0");
}

/**
 * What is wrong with the backups or the disks, and what to do about it.
 * @param {BackupStatus} status
 */
export function backupTroubles({ failure, reason, disks }) {
  const texts = {
    failed: rich("backups.failed", {
      reason: (
        <small class="backup-reason" lang="en">
          {reason}
        </small>
      ),
    }),
    no_room: rich("backups.no_room", { flag: <code>--backups</code> }),
    damaged: rich("backups.damaged", {
      backup: <code>shutbox backup FILE</code>,
      remove: <code>shutbox remove</code>,
    }),
  };
  /** @type {ComponentChildren[]} */
  const troubles = failure ? [texts[failure]] : [];
  for (const use of DISKS) {
    const disk = disks[use];
    if (disk?.is_nearly_full) troubles.push(t(`backups.full.${use}`, { free: size(disk.free) }));
  }
  return troubles;
}

/** @param {{status: BackupStatus}} props */
export function Backups({ status: { folder, kept, most_kept, latest_at, latest_bytes, disks } }) {
  const latest = latest_at && `${dateAndTime(latest_at)} · ${size(latest_bytes)}`;
  const rows = folder
    ? [
        [t("backups.latest"), latest || t("backups.none_yet")],
        [t("backups.kept"), t("backups.kept_of", { kept, most: most_kept })],
        [t("backups.folder"), folder],
      ]
    : [];
  for (const use of DISKS) {
    const disk = disks[use];
    if (disk) rows.push([t(`backups.free.${use}`), size(disk.free)]);
  }
  return (
    <Card heading={t("backups.heading")} class="admin-backups">
      {folder ? (
        <p class="soft">{t("backups.about")}</p>
      ) : (
        <p class="notice">
          {rich("backups.off", {
            on: <code>--backups FOLDER</code>,
            off: <code>--no-backups</code>,
          })}
        </p>
      )}
      {rows.length > 0 && <Facts rows={rows} soft />}
    </Card>
  );
}
