/** @import { ComponentChildren } from "preact" */
/** @import { Table } from "../../client/protocol.js" */
/** @import { Finding, Witness } from "./check.js" */
import { useMemo } from "preact/hooks";
import { wholeHistory } from "../../client/api.js";
import { commitmentSeenAt, drawsAt, isFromOwnTable } from "../../client/storage/dice.js";
import { Button } from "../../ui/Button.jsx";
import { Card, Facts } from "../../ui/cards.jsx";
import { download } from "../../ui/download.js";
import { Icon } from "../../ui/Icon.jsx";
import { Awaited, useLoaded } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import "./DiceCheck.css";

/**
 * `check` is the recipe for this kind of room, and is given the updates from the route `history`.
 * A go's commitment was shown at its `challenge`, whose code that is. `note` is said with the finding.
 * Its children go among the details.
 * @param {{room: Pick<Table, "code" | "commitment" | "seed" | "salt">, rollsSeen: Witness["rolls"],
 *   history: Parameters<typeof wholeHistory>[0],
 *   check: (updates: any[], witness: Witness) => Finding, challenge?: string, note?: string,
 *   children?: ComponentChildren}} props
 */
export function DiceCheck({ room, history, check, rollsSeen, challenge, note, children }) {
  const { code } = room;
  const { answer, refusal, retry } = useLoaded(code, () => wholeHistory(history, code));
  const [commitment, draws] = [commitmentSeenAt(challenge ?? code), drawsAt(code)];
  const finding = useMemo(
    () => answer && check(answer, { commitment, draws, rolls: rollsSeen }),
    [answer],
  );
  const seen = isFromOwnTable(challenge ?? code) ? "seen_at_table" : "seen";
  const facts = [
    [t("dice_check.commitment"), commitment ?? room.commitment],
    [t("dice_check.seed"), room.seed],
    [t("dice_check.salt"), room.salt],
    ...draws.map(({ entropy }) => [t("dice_check.entropy"), entropy]),
  ].filter(([, value]) => value);

  function save() {
    const text = JSON.stringify({ updates: answer, more: false });
    download(new Blob([text], { type: "application/json" }), `shutbox-${code}.json`);
  }

  return (
    <Card heading={t("dice_check.heading")} class="dice-check">
      <Awaited answer={finding} refusal={refusal} retry={retry} />
      {finding?.fault && (
        <p class="finding problem" role="alert">
          <Icon shape="warning" />
          {t("dice_check.failed")} {t(`dice_check.fault.${finding.fault}`)}
        </p>
      )}
      {finding?.fault === null && (
        <p class="finding">
          <Icon shape="check" />
          {finding.rolls
            ? t("dice_check.checked", { count: finding.rolls })
            : t("stopped.no_rolls")}{" "}
          {t(commitment ? `dice_check.${seen}` : "dice_check.not_seen")}{" "}
          {finding.hasOwnEntropy && t("dice_check.own_entropy")}
        </p>
      )}
      {note && <p>{note}</p>}
      {answer && (
        <details>
          <summary>{t("dice_check.details")}</summary>
          <div class="stack">
            <p>{t("dice_check.limits")}</p>
            <Facts class="proof" rows={facts} soft />
            <Button label={t("dice_check.download")} onClick={save} />
            {children}
          </div>
        </details>
      )}
    </Card>
  );
}
