/** @import { PartyState, Refusal } from "../../client/protocol.js" */
import { useEffect } from "preact/hooks";
import { playedParty } from "../../client/storage/played_party.js";
import { TableRow } from "../../parts/lists/TableRow.jsx";
import { Card } from "../../ui/Card.jsx";
import { t } from "../../ui/text/translate.js";
import { useAnswer } from "../../ui/use_answer.js";

/** A player's way back to the party that they wandered away from. */
export function PlayedParty() {
  const code = playedParty.read();
  /** @type {{answer?: PartyState, refusal?: Refusal}} */
  const { answer, refusal } = useAnswer(code ? `api/parties/${code}` : null);
  const isOver = answer?.party.phase === "finished" || refusal?.code === "not_found";
  useEffect(() => void (isOver && playedParty.write(null)), [isOver]);
  if (!answer || isOver) return null;
  const { title, phase } = answer.party;
  return (
    <Card heading={t("parties.played")}>
      <ul class="table-rows">
        <TableRow
          to={`p/${code}`}
          title={title}
          status={t(`own.${phase}`)}
          action={t("own.return")}
        />
      </ul>
    </Card>
  );
}
