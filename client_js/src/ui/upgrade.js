import { request } from "../client/connection/http.js";
import { root, site } from "../client/site.js";

/**
 * For when a part of the page can't be fetched. An upgrade renames those files, and only that
 * stops an open page from working, since the protocol only grows.
 */
export async function reloadIfUpgraded() {
  const { answer } = await request(`${root}api/site`);
  if (answer && answer.build !== site.build) location.reload();
}
