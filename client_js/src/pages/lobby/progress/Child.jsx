/** @import { MemberProgress } from "../../../client/protocol.js" */
import { PersonPicture } from "../../../parts/person/PersonPicture.jsx";
import { t } from "../../../ui/text/translate.js";
import "./Child.css";

/**
 * A member's picture and name, with their label in front if it may be shown.
 * @param {{member: MemberProgress, showsLabel: boolean}} props
 */
export function Child({ member: { label, name, picture }, showsLabel }) {
  const isLabelled = showsLabel && label && label !== name;
  return (
    <span class="child">
      {picture && <PersonPicture picture={picture} />}
      <span translate={false}>
        <bdi>{isLabelled ? label : name || t("progress.nameless")}</bdi>{" "}
        {isLabelled && <bdi class="soft">{name}</bdi>}
      </span>
    </span>
  );
}
