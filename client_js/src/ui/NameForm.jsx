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

/**
 * With no `initial` name, it offers the one that goes with the `picture`, which by default is the
 * current person's. One tap accepts that, and typing replaces it.
 *
 * `onName` answers with what is wrong, if anything. A `quiet` form changes a name that is already
 * in use, and does so on leaving the field too.
 * @param {{label?: string, action: string, initial?: string, quiet?: boolean, focus?: boolean,
 *   picture?: Picture, onName: (name: string) => Promise<Failure>}} props
 */
export function NameForm({ label, action, initial, picture, quiet, focus, onName }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const offered = madeUpName(picture ?? currentPerson().picture);
  const shown = typed ?? (initial || offered);
  const name = shown.trim();
  const submit = async () => (name ? lengthProblem("name", name) || onName(name) : t("sit.blank"));
  const { run, problem } = useAction(submit, { typed: "name" });
  /** @param {{currentTarget: HTMLInputElement}} event Safari's tap undoes what its focus selected. */
  const selectOffer = ({ currentTarget }) => shown === offered && currentTarget.select();
  return (
    <Form class="field-row" onSubmit={run}>
      <TextField
        label={label ?? t("sit.name")}
        focus={focus}
        dir="auto"
        value={shown}
        autocomplete="nickname"
        onFocus={selectOffer}
        onClick={selectOffer}
        onBlur={() => quiet && typed !== null && typed !== initial && run()}
        onChange={setTyped}
      />
      <Button label={action} type="submit" look={quiet ? "quiet" : "primary"} />
      <Problem text={problem} />
    </Form>
  );
}
