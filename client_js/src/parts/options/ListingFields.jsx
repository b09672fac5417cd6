/** @import { Basics, Listing } from "./use_basics.js" */
import { site } from "../../client/site.js";
import { Select } from "../../ui/Select.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { t } from "../../ui/text/translate.js";

/** @type {Listing[]} */
const LISTINGS = site.main_lobby ? ["private", "main", "lobby"] : ["private", "lobby"];

/** @param {{label: string, basics: Basics}} props */
export function ListingFields({
  label,
  basics: { listing, setListing, typedLobby, setTypedLobby },
}) {
  return (
    <>
      <Select
        label={label}
        value={listing}
        choices={LISTINGS}
        text={(choice) => t(`listing.${choice}`)}
        onChange={setListing}
      />
      {listing === "lobby" && (
        <TextField
          label={t("listing.name")}
          dir="auto"
          value={typedLobby}
          placeholder={t("lobby.example")}
          onChange={setTypedLobby}
        />
      )}
    </>
  );
}
