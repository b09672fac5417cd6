/** @import { Party } from "../../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { spacedCode } from "../../client/codes.js";
import { request } from "../../client/connection/http.js";
import { onWaking } from "../../client/connection/waking.js";
import { root } from "../../client/site.js";
import { forgetParty, hostedParties } from "../../client/storage/hosted_parties.js";
import { Card } from "../../ui/Card.jsx";
import { t } from "../../ui/text/translate.js";
import { TableRow } from "./TableRow.jsx";

/** @param {string} code */
async function lookUp(code) {
  const { answer, refusal } = await request(`${root}api/parties/${code}`);
  if (refusal?.code === "not_found") forgetParty(code);
  return /** @type {[string, Party | undefined]} */ ([code, answer?.party]);
}

/** A host's way back to a party's controls, or to its report. */
export function HostedParties() {
  const [known, setKnown] = useState(/** @type {Map<string, Party | undefined>} */ (new Map()));
  useEffect(() => {
    const refresh = async () => setKnown(new Map(await Promise.all(hostedParties().map(lookUp))));
    refresh();
    return onWaking(refresh);
  }, []);
  const codes = hostedParties().filter((code) => known.has(code));
  if (codes.length === 0) return null;

  /** @param {string} code */
  function hide(code) {
    forgetParty(code);
    setKnown(new Map(known));
  }

  return (
    <Card heading={t("parties.own")}>
      <ul class="table-rows">
        {codes.map((code) => {
          const party = known.get(code);
          const isOver = party?.phase === "finished";
          return (
            <TableRow
              key={code}
              to={`p/${code}/${isOver ? "report" : "host"}`}
              title={party?.title ?? spacedCode(code)}
              about={
                party &&
                `${spacedCode(code)} · ${t("parties.size", { count: party.players.filter(Boolean).length })}`
              }
              status={t(party ? `own.${party.phase}` : "own.unknown")}
              action={t(isOver ? "parties.report" : "own.return")}
              onHide={() => hide(code)}
            />
          );
        })}
      </ul>
    </Card>
  );
}
