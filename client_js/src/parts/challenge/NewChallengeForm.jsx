/** @import { LobbySettings, Rules } from "../../client/protocol.js" */
/** @import { Field } from "../../ui/forms.jsx" */

import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { PRESETS } from "../../client/game/rules.js";
import { lobbyPath } from "../../client/links.js";
import { CHALLENGE } from "../../client/protocol.js";
import { sharedUrl } from "../../client/site.js";
import { timeNow } from "../../client/storage/clock.js";
import { currentPerson, usePeople } from "../../client/storage/people.js";
import { LinkButton } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Select, TextField, useFields } from "../../ui/forms.jsx";
import { NameField, offeredName } from "../../ui/NameForm.jsx";
import { go, navigateAfter } from "../../ui/navigation.js";
import { badText, lengthProblem } from "../../ui/text/refusals.js";
import { dateText, number, t } from "../../ui/text/translate.js";
import { Page } from "../frame/Page.jsx";
import { useMayHost } from "../hosting/use_may_host.js";
import { NotAHostPage } from "../hosting/WhoHosts.jsx";
import { InviteCode } from "../invite/Invite.jsx";
import { LinkField, OnlyHere, QrCode } from "../invite/link.jsx";
import { Details, GameForm, TitleField, useBasics } from "../options/GameForm.jsx";
import {
  HelperField,
  PartyRuleFields,
  PresetPicker,
  partyRulesOf,
} from "../options/rule_fields.jsx";
import { getReady } from "../person/admission.js";
import { DAY_SECONDS, dayAfter, lastDay, secondsUntilEndOf } from "./closing.js";
import "./NewChallengeForm.css";

const HOUR_SECONDS = 3600;
/** Stands for a closing day among the lengths. */
const ON_A_DAY = 0;
const LENGTHS = [HOUR_SECONDS, ...[1, 3, 7, 14, 30].map((days) => days * DAY_SECONDS), ON_A_DAY];
const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NO_CLOCK = { value: 0, onChange() {} };

/** @param {number} seconds */
function lengthText(seconds) {
  if (seconds === ON_A_DAY) return t("new_challenge.on_a_day");
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang);
  return seconds < DAY_SECONDS
    ? words.format(seconds / HOUR_SECONDS, "hour")
    : words.format(seconds / DAY_SECONDS, "day");
}

/** @param {Field<number[]>} field */
function PractiseField({ value: chosen, onChange }) {
  /** @param {number} total */
  const toggle = (total) =>
    onChange(TOTALS.filter((each) => chosen.includes(each) !== (each === total)));
  return (
    <fieldset class="rules-picker">
      <legend>{t("new_challenge.practise")}</legend>
      <div class="practise-totals">
        {TOTALS.map((total) => (
          <label key={total}>
            <input
              type="checkbox"
              checked={chosen.includes(total)}
              onChange={() => toggle(total)}
            />
            {number(total)}
          </label>
        ))}
      </div>
      <small class="soft">{t("new_challenge.practise.about")}</small>
    </fieldset>
  );
}

/** @param {{code: string, title: string}} props Its maker can pass it on without playing. */
const Made = ({ code, title }) => (
  <div class="board stack narrow made-challenge">
    <Emoji of="🏆" />
    <FocusedHeading as="h1" text={t("new_challenge.made")} />
    <p class="soft">{t("new_challenge.made.about")}</p>
    <InviteCode code={code} label={t("new_challenge.code")} />
    <LinkField label={t("invite.link")} link={sharedUrl(`c/${code}`)} title={title} />
    <LinkButton to={`c/${code}`} label={t("new_challenge.open")} look="primary large" />
    <div class="invite-marks">
      <QrCode path={`c/${code}`} />
    </div>
    <OnlyHere />
  </div>
);

/**
 * @typedef {object} Props
 * @property {string | null} lobby A hosted one, where help and totals to practise are offered too.
 * @property {LobbySettings | null} [lobbySettings] Its rules and its help are the starting values.
 * @property {boolean} [isHomework] Changes the words, and asks for a closing day.
 * @property {{title?: string, rules?: Rules, helper?: LobbySettings["helper"],
 *   practise?: number[]}} [initial] Other starting values.
 * @property {(code: string) => void} [onMade] Takes the place of showing the link to share.
 * @property {() => void} [onBack] By default, it goes to the lobby or the front page.
 */

/** @param {Props} props A whole page, as the forms for a table and a party are. */
export function NewChallengeForm({ lobby, lobbySettings, isHomework, initial, onMade, onBack }) {
  const [made, setMade] = useState(/** @type {{code: string, title: string} | null} */ (null));
  const basics = useBasics({ title: initial?.title ?? "", lobby }, NO_CLOCK, true);
  const usualRules = { ...(lobbySettings?.rules ?? PRESETS.classic), goal: PRESETS.classic.goal };
  const { current } = usePeople();
  // The field stays while the form is sent, which gives them the name. It is not for whoever
  // else takes the device meanwhile, whom it would rename.
  const [firstAsked] = useState(!current.name && current.secret);
  const asksName = !lobby && (!current.name || current.secret === firstAsked);
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const ownName = typed ?? offeredName();
  const { values, field } = useFields({
    rules: initial?.rules ?? { ...usualRules, rounds: CHALLENGE.usualRounds },
    helper: initial?.helper ?? lobbySettings?.helper ?? "off",
    practise: initial?.practise ?? [],
    length: isHomework ? ON_A_DAY : CHALLENGE.usualSeconds,
    day: dayAfter(CHALLENGE.usualSeconds / DAY_SECONDS, timeNow()),
  });
  const { helper, practise, length, day } = values;
  // A picked roll makes its total with two dice.
  const rules = { ...values.rules, one_die: practise.length ? "never" : values.rules.one_die };
  const heading = t(isHomework ? "new_challenge.homework" : "new_challenge.heading");
  if (useMayHost() === false) return <NotAHostPage heading={heading} />;

  /** @param {{title: string}} checked */
  async function submit({ title }) {
    const seconds = length === ON_A_DAY ? secondsUntilEndOf(day, timeNow()) : length;
    const last = dateText(lastDay(timeNow()), { dateStyle: "long" });
    if (!seconds) return () => t("new_challenge.bad_day", { last });
    const name = asksName ? ownName.trim() : "";
    if (lengthProblem("name", name)) return () => badText("name");
    const options = { rules: partyRulesOf(rules), lobby, seconds, practise, helper };
    // Without a title, each reader is told in their own language whose challenge it is.
    const body = { ...options, title: basics.title.trim() || undefined };
    const notReady = await getReady(currentPerson(), name);
    if (notReady) return notReady.code === "bad_message" ? () => badText("name") : notReady;
    return navigateAfter(api("POST /api/challenges", { body }), ({ code }) =>
      onMade ? onMade(code) : setMade({ code, title }),
    );
  }

  return (
    <Page tab={heading}>
      {made ? (
        <Made {...made} />
      ) : (
        <GameForm
          emoji={isHomework ? "🎒" : "🏆"}
          heading={heading}
          action={isHomework ? heading : t("new_challenge.submit")}
          basics={basics}
          onSubmit={submit}
          onBack={onBack ?? (() => go(lobby ? lobbyPath(lobby) : ""))}
        >
          <PresetPicker {...field("rules")} rounds={CHALLENGE.usualRounds} />
          {asksName && <NameField value={ownName} onChange={setTyped} />}
          <Details open={isHomework}>
            <TitleField label={t("new_challenge.title")} basics={basics} />
            <Select
              label={t("new_challenge.closes")}
              choices={LENGTHS}
              text={lengthText}
              {...field("length")}
            />
            {length === ON_A_DAY && (
              <TextField
                label={t("new_challenge.day")}
                type="date"
                min={dayAfter(0, timeNow())}
                max={lastDay(timeNow())}
                {...field("day")}
              />
            )}
            {lobby && <HelperField {...field("helper")} />}
            {lobby && <PractiseField {...field("practise")} />}
            <PartyRuleFields {...field("rules")} value={rules} />
          </Details>
        </GameForm>
      )}
    </Page>
  );
}
