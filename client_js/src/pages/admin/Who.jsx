// How admins are shown a person. Anyone can take any name, so the start of their id goes with it.
import { shownName } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";

/** @param {string} id A player or a maker. */
export const shortId = (id) => id.slice(0, 8);

/** @param {string} [name] */
export const nameOrNone = (name = "") => shownName(name) || t("item.nameless");

/** @param {{id: string, name?: string}} props With no `name`, only the id is known. */
export const Who = ({ id, name }) => (
  <>
    {name && <bdi translate={false}>{shownName(name)}</bdi>}{" "}
    <code class="short-id">{shortId(id)}</code>
  </>
);
