/** @import { LeagueRow } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */

import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.jsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Select } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * The desk reaches only those who are here, and a name stays in the league after its player left.
 * @param {{rows: LeagueRow[], onWall: LeagueRow[], act: Act}} props `onWall` has the masked names.
 */
export function RenameRow({ rows, onWall, act }) {
  const [player, setPlayer] = useState("");
  const typed = new Map(rows.filter((row) => !row.picture).map((row) => [row.player, row.name]));
  const name = typed.get(player);
  const isMasked = onWall.some((row) => row.player === player && row.name !== name);
  if (typed.size === 0) return null;
  return (
    <Fold heading={t("club.rename.row")}>
      <Select
        label={t("club.player")}
        value={name ? player : ""}
        choices={["", ...typed.keys()]}
        text={(each) => typed.get(each) ?? t("club.join.choose")}
        onChange={setPlayer}
      />
      {name && isMasked && (
        <>
          <p class="soft">{t("club.masked.about")}</p>
          <Button
            label={t("club.allow")}
            onClick={() => act("POST", "/allowed", { player, name })}
          />
        </>
      )}
      {name && (
        <ConfirmButton
          key={player}
          action={t("club.rename")}
          warning={t("club.rename.sure", { name })}
          onYes={() => act("POST", "/renames", { player })}
        />
      )}
    </Fold>
  );
}
