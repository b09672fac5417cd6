// A label is a child's real name. A teacher's laptop is often on the projector, so one choice hides
// labels on all of an owner's pages.
/** @import { Picture } from "../../client/protocol.js" */

import { Stored } from "../../client/storage/stored.js";
import { PersonPicture } from "../../parts/person/PersonPicture.jsx";
import { Switch } from "../../ui/forms.jsx";
import { redraw } from "../../ui/navigation.js";
import { shownName } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import "./labels.css";

/** @type {Stored<boolean>} */
const hidden = new Stored("labels_hidden", (value) => typeof value === "boolean");

export const areLabelsShown = () => !hidden.read();

/** @param {{label?: string, name?: string}} [person] Empty if it is hidden, or adds nothing. */
export const shownLabel = ({ label = "", name } = {}) =>
  areLabelsShown() && label !== name ? label : "";

export function LabelSwitch() {
  /** @param {boolean} hides */
  function choose(hides) {
    hidden.write(hides);
    redraw();
  }
  return <Switch label={t("labels.hide")} value={!areLabelsShown()} onChange={choose} />;
}

/**
 * Someone's picture and name, with their label in front if it may be shown.
 * @param {{person: {label: string, name: string, picture: Picture | null}}} props
 */
export function Labelled({ person }) {
  const { name, picture } = person;
  const label = shownLabel(person);
  return (
    <span class="labelled">
      {picture && <PersonPicture picture={picture} />}
      <span translate={false}>
        <bdi>{label || shownName(name) || t("progress.nameless")}</bdi>{" "}
        {label && <bdi class="soft">{name}</bdi>}
      </span>
    </span>
  );
}
