import { api } from "../client/api.js";
import { site } from "../client/site.js";

/**
 * Call it when a part of the page can't be fetched, since an upgrade renames those files.
 */
export async function reloadIfUpgraded() {
  const { answer } = await api("GET /api/site", {});
  if (answer && answer.build !== site.build) location.reload();
}
