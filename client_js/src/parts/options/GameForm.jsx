// What the forms for a table, a party and a challenge share: a title, a listing, and its clock.
/** @import { ComponentChildren } from "preact" */
/** @import { Field } from "../../ui/forms.jsx" */
/** @import { Failure } from "../../ui/actions.jsx" */

import { fitsInAddress, MAIN_LOBBY, withoutClosingMarks } from "../../client/links.js";
import { LISTED_SECONDS } from "../../client/protocol.js";
import { site } from "../../client/site.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Form, Problem, Select, TextField, useFields } from "../../ui/forms.jsx";
import { IconButton } from "../../ui/Icon.jsx";
import { badText, lengthProblem } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useMayHost } from "../hosting/use_may_host.js";
import "./GameForm.css";

/**
 * @typedef {"private" | "main" | "lobby"} Listing
 * @typedef {ReturnType<typeof useBasics>} Basics
 */

/** @type {Listing[]} */
const LISTINGS = site.main_lobby ? ["private", "main", "lobby"] : ["private", "lobby"];

/**
 * @param {string | null} lobby
 * @returns {{listing: Listing, lobbyName: string}}
 */
function listingOf(lobby) {
  if (lobby && lobby !== MAIN_LOBBY) return { listing: "lobby", lobbyName: lobby };
  return { listing: lobby && site.main_lobby ? "main" : "private", lobbyName: "" };
}

/**
 * @param {{title: string, lobby: string | null}} initial
 * @param {Field<number>} wanted The clock that was chosen. A listed game must have one.
 * @param {boolean} isHosted Whether someone hosts the initial lobby, where a clock is optional.
 */
export function useBasics(initial, wanted, isHosted) {
  const { values, field } = useFields({ title: initial.title, ...listingOf(initial.lobby) });
  const { listing, lobbyName } = values;
  const isSameLobby = listing === "lobby" && lobbyName === initial.lobby;
  const named = isSameLobby ? lobbyName : withoutClosingMarks(lobbyName.trim());
  const needsClock = listing !== "private" && !(isHosted && isSameLobby);
  const seconds = wanted.value || (needsClock ? LISTED_SECONDS : 0);
  return {
    ...values,
    field,
    lobby: { private: null, main: MAIN_LOBBY, lobby: named }[listing],
    clock: { ...wanted, value: seconds, isRequired: needsClock },
  };
}

/** @param {{label: string, basics: Basics}} props */
export const TitleField = ({ label, basics }) => (
  <TextField label={label} dir="auto" placeholder={t("front.heading")} {...basics.field("title")} />
);

/** @param {{label: string, basics: Basics}} props */
export function ListingFields({ label, basics }) {
  const mayBePublic = useMayHost() || basics.listing === "main";
  return (
    <>
      <Select
        label={label}
        choices={LISTINGS.filter((listing) => listing !== "main" || mayBePublic)}
        text={(listing) => t(`listing.${listing}`)}
        {...basics.field("listing")}
      />
      {basics.listing === "lobby" && (
        <TextField
          label={t("listing.name")}
          dir="auto"
          placeholder={t("lobby.example")}
          {...basics.field("lobbyName")}
        />
      )}
    </>
  );
}

/** @param {{open?: boolean, children: ComponentChildren}} props The fields that few will want. */
export const Details = ({ open, children }) => (
  <details class="form-details" open={open}>
    <summary>{t("rules.change")}</summary>
    <div class="rule-fields">{children}</div>
  </details>
);

/** @param {{emoji: string, heading: string, onBack: () => void}} props */
export const FormHeader = ({ emoji, heading, onBack }) => (
  <header>
    <Emoji of={emoji} />
    <FocusedHeading as="h1" text={heading} />
    <IconButton shape="close" label={t("new.back")} onClick={onBack} />
  </header>
);

/**
 * @typedef {{heading: string, action: string, onBack: () => void}} GameFormProps
 * @typedef {{title: string, lobby: string | null, turn_seconds: number}} Checked
 * @param {GameFormProps & {emoji: string, basics: Basics, children: ComponentChildren,
 *   onSubmit: (checked: Checked) => Promise<Failure>}} props
 */
export function GameForm({ emoji, heading, action, basics, onSubmit, onBack, children }) {
  const { run, busy, problem } = useAction(submit, { typed: "options" });

  async function submit() {
    const { lobby, clock } = basics;
    const title = basics.title.trim() || t("front.heading");
    if (lengthProblem("title", title)) return () => lengthProblem("title", title);
    if (lobby !== null && !fitsInAddress(lobby)) return () => badText("lobby");
    return onSubmit({ title, lobby, turn_seconds: clock.value });
  }

  return (
    <Form class="options-form board stack" onSubmit={run}>
      <FormHeader emoji={emoji} heading={heading} onBack={onBack} />
      {children}
      <div class="form-foot stack">
        <Problem text={problem} />
        <Button label={action} type="submit" look="primary large" busy={busy} />
      </div>
    </Form>
  );
}
