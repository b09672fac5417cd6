/** @import { Picture } from "../client/protocol.js" */
/** @import { Failure } from "./actions.jsx" */
import { useState } from "preact/hooks";
import { currentPerson } from "../client/storage/people.js";
import { useAction } from "./actions.jsx";
import { Button } from "./Button.jsx";
import { Form, Problem, TextField } from "./forms.jsx";
import { madeUpName } from "./text/made_up_names.js";
import { lengthProblem } from "./text/refusals.js";
import { t } from "./text/translate.js";

/** @param {Picture} [picture] That of whoever is asked, if they are not the current person. */
export const offeredName = (picture = currentPerson().picture) => madeUpName(picture);

/**
 * While it holds the offered name, a tap selects all of it, so that typing replaces it.
 * @param {Omit<Parameters<typeof TextField>[0], "label"> & {label?: string, picture?: Picture}} props
 */
export function NameField({ label = t("sit.name"), picture, ...field }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function selectOffer({ currentTarget: input }) {
    const select = () => input.value === offeredName(picture) && input.select();
    select();
    // WebKit moves the caret after the click's handlers have run.
    setTimeout(() => document.activeElement === input && select());
  }
  // A click may put the caret into what its focus has just selected, so both select.
  const selecting = { onFocus: selectOffer, onClick: selectOffer };
  return <TextField label={label} dir="auto" autocomplete="nickname" {...selecting} {...field} />;
}

/**
 * With no `initial` name it offers one, which one tap accepts.
 *
 * `onName` answers with what is wrong, if anything. A `quiet` form changes a name that is already
 * in use, and does so on leaving the field too.
 * @param {{label?: string, action: string, initial?: string, quiet?: boolean, focus?: boolean,
 *   picture?: Picture, emoji?: string, onName: (name: string) => Promise<Failure>}} props
 */
export function NameForm({ label, action, initial, picture, emoji, quiet, focus, onName }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const shown = typed ?? (initial || offeredName(picture));
  const name = shown.trim();
  const fault = () => (name ? lengthProblem("name", name) : t("sit.blank"));
  const submit = async () => (fault() ? fault : onName(name));
  const { run, problem } = useAction(submit, { typed: "name" });
  return (
    <Form class="field-row" onSubmit={run}>
      <NameField
        label={label}
        picture={picture}
        focus={focus}
        value={shown}
        onBlur={() => quiet && typed !== null && typed !== initial && run()}
        onChange={setTyped}
      />
      <Button emoji={emoji} label={action} type="submit" look={quiet ? "quiet" : "primary"} />
      <Problem text={problem} />
    </Form>
  );
}
