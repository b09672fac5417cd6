/** @import { LeagueRow } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */
import { useState } from "preact/hooks";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { Fold } from "../../../ui/Fold.jsx";
import { Select } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{rows: LeagueRow[], act: Act}} props */
export function JoinRows({ rows, act }) {
  const [into, setInto] = useState("");
  const [player, setPlayer] = useState("");
  const byPlayer = new Map(rows.map((row) => [row.player, row]));
  const [kept, joined] = [byPlayer.get(into), byPlayer.get(player)];

  /** @param {string} other */
  const allBut = (other) => ["", ...byPlayer.keys()].filter((each) => !each || each !== other);

  /** Rows that are one person often have one name, so their points tell them apart.
   * @param {string} each */
  function text(each) {
    const row = byPlayer.get(each);
    return row ? t("club.join.row", { name: row.name, count: row.points }) : t("club.join.choose");
  }

  return (
    <Fold heading={t("club.join")}>
      <p class="soft">{t("club.join.about")}</p>
      <Select
        label={t("club.join.into")}
        value={kept ? into : ""}
        choices={allBut(player)}
        text={text}
        onChange={setInto}
      />
      <Select
        label={t("club.join.player")}
        value={joined ? player : ""}
        choices={allBut(into)}
        text={text}
        onChange={setPlayer}
      />
      {kept && joined && (
        <ConfirmButton
          action={t("club.join.go")}
          warning={t("club.join.sure", { name: joined.name, into: kept.name })}
          onYes={() => act("POST", "/merges", { player, into })}
        />
      )}
    </Fold>
  );
}
