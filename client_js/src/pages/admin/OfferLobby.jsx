import { api } from "../../client/api.js";
import { lobbyPath } from "../../client/links.js";
import { isolated } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { KeyLink } from "./KeyLink.jsx";

/** @param {{name: string}} props A lobby's. */
export const OfferLobby = ({ name }) => (
  <KeyLink
    label={t("staff.offer")}
    about={t("staff.offer.about", { name: isolated(name) })}
    pathTo={(key) => `${lobbyPath(name, "host")}#key=${key}`}
    create={() => api("POST /api/admin/lobbies/{name}/invitations", { name })}
  />
);
