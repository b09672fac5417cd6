/** @import { Person } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */
import { useState } from "preact/hooks";
import { Fold } from "../../../ui/Fold.jsx";
import { Select } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { PersonActions } from "./PersonActions.jsx";

/**
 * @param {{members: Person[], madeUp: boolean, act: Act}} props Whether they are here or not, the
 *   oldest first.
 */
export function Members({ members, madeUp, act }) {
  const [picked, setPicked] = useState("");
  const names = new Map(
    members.map(({ player, name }, index) => [
      player,
      name || t("club.member", { place: index + 1 }),
    ]),
  );
  const member = members.find(({ player }) => player === picked);
  if (members.length === 0) return null;
  return (
    <Fold heading={t("club.members", { count: members.length })}>
      <p class="soft">{t("club.members.about")}</p>
      <Select
        label={t("club.members.pick")}
        value={member ? picked : ""}
        choices={["", ...names.keys()]}
        text={(player) => names.get(player) ?? t("club.join.choose")}
        onChange={setPicked}
      />
      {member && (
        <PersonActions
          key={picked}
          person={member}
          called={names.get(picked) ?? ""}
          madeUp={madeUp}
          act={act}
          onDone={() => setPicked("")}
        />
      )}
    </Fold>
  );
}
