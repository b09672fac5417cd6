import data from "@mdn/browser-compat-data" with { type: "json" };
import manifest from "../package.json" with { type: "json" };

export { data };

const OLDEST = manifest.browserslist.map((browser) =>
  browser.replace("ios_saf", "safari_ios").split(" >= "),
);

/**
 * The stated browsers that lack a feature of MDN's data. None, if MDN doesn't know it.
 * @param {any} feature
 * @param {(prefix: string) => boolean} [isPrefixed] Whether it is also written with this prefix.
 * @returns {string[]}
 */
export function lacking(feature, isPrefixed = () => false) {
  if (!feature?.__compat) return [];
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((support) => {
      const { version_added: added, version_removed: removed, prefix } = support;
      if (!added || support.flags || support.alternative_name) return false;
      if (removed && (!support.partial_implementation || Number(removed) <= Number(oldest))) {
        return false;
      }
      return Number(added.replace("≤", "")) <= Number(oldest) && (!prefix || isPrefixed(prefix));
    });
  return OLDEST.filter((browser) => !has(browser)).map((browser) => browser.join(" "));
}
