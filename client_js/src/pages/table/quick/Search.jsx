/** @import { Level } from "../../../client/protocol.js" */
/** @import { OpenConnection, Visit } from "../use_visit.js" */
import { useEffect } from "preact/hooks";
import { startingTiles } from "../../../client/game/rules.js";
import { lobbyPath } from "../../../client/links.js";
import { BoxPicture } from "../../../parts/box/BoxPicture.jsx";
import { Invite } from "../../../parts/invite/Invite.jsx";
import { outcome } from "../../../parts/table/outcome.jsx";
import { SeatFace, SeatName } from "../../../parts/table/SeatFace.jsx";
import { useTable } from "../../../parts/table/use_table.js";
import { Button } from "../../../ui/Button.jsx";
import { Card, FocusedHeading } from "../../../ui/cards.jsx";
import { RetryPrompt } from "../../../ui/loading.jsx";
import { go } from "../../../ui/navigation.js";
import { ConnectionToast } from "../../../ui/Toast.jsx";
import { tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { Match } from "../match/Match.jsx";
import { useVisit } from "../use_visit.js";
import { AddPlayers, Bots } from "../waiting/AddPlayers.jsx";
import { useWarmUp } from "./use_warm_up.js";
import "./Search.css";

/**
 * @typedef {object} WarmUpProps
 * @property {Visit} search The visit to the quick table, which keeps its seat and its socket.
 * @property {Level} [bot]
 * @property {(bot?: Level) => void} onAnother
 */

/**
 * Quick play until someone comes: a sign that it is looking, and a box to play meanwhile.
 * @param {{visit: Visit}} props
 */
export function Search({ visit }) {
  const { table, own, yourSeat, homeLobby } = visit;
  const { warmUp, begin, problem } = useWarmUp(visit);
  // Leaving the page gives up the seat.
  const stop = () => go(homeLobby.name ? lobbyPath(homeLobby.name) : "", { replace: true });
  return (
    <>
      <div class="search-sign">
        <SeatFace table={table} seat={own[0]} />
        <p role="status">
          <b>{t("quick.waiting")}</b> <bdi translate={false}>{yourSeat?.name}</bdi>
        </p>
        <Button label={t("quick.stop")} look="quiet" onClick={stop} />
      </div>
      {problem && <RetryPrompt text={problem} onRetry={() => begin()} />}
      {warmUp ? (
        <WarmUp key={warmUp.code} {...warmUp} search={visit} onAnother={begin} />
      ) : (
        <BoxToCome rules={table.rules} />
      )}
    </>
  );
}

/** @param {{rules: Visit["table"]["rules"]}} props */
function BoxToCome({ rules }) {
  const tiles = startingTiles(rules);
  return <BoxPicture tiles={tiles} open={tiles} dice={null} look="box-to-come" />;
}

/** @param {WarmUpProps & {code: string, secret: string}} props */
function WarmUp({ code, secret, ...props }) {
  const connection = useTable(code, { as: secret });
  const { table, view, status } = connection;
  useEffect(() => void (status === "missing" && props.onAnother(props.bot)), [status]);
  if (!table || !view) return <BoxToCome rules={props.search.table.rules} />;
  return <OpenWarmUp connection={{ ...connection, table, view }} {...props} />;
}

/** @param {WarmUpProps & {connection: OpenConnection}} props */
function OpenWarmUp({ connection, search, bot, onAnother }) {
  // The warm-up is in no lobby, but a child still gets their lobby's help.
  const visit = { ...useVisit(connection), homeLobby: search.homeLobby };
  const { table, view, ask } = visit;
  useEffect(() => void (table.phase === "waiting" && visit.report(start())), []);

  async function start() {
    return (
      (await ask({ type: "sit", name: search.yourSeat?.name ?? t("sit.default_name") })) ||
      (await ask(
        bot && !table.seats[1]
          ? { type: "add_bot", level: bot, seat: 1, start: true }
          : { type: "start" },
      ))
    );
  }

  const { code, seats } = search.table;
  const aside = (
    <>
      <Card heading={t(bot ? "quick.other_bot" : "quick.bot")}>
        <Bots onChoose={onAnother} />
      </Card>
      <Invite path={`t/${code}`} code={code} title={tableTitle(search.table)}>
        <AddPlayers visit={search} seat={seats.indexOf(null)} withoutBots />
      </Invite>
    </>
  );
  return (
    <>
      {view.table.phase === "waiting" ? (
        <BoxToCome rules={table.rules} />
      ) : visit.isOver ? (
        <div class="stack narrow">
          <div class="board stack welcome">
            <FocusedHeading text={outcome(visit, SeatName)} />
            <Button
              label={t("quick.again")}
              emoji="🔁"
              look="primary large"
              data-weighty
              onClick={() => onAnother(bot)}
            />
          </div>
          {aside}
        </div>
      ) : (
        <Match visit={visit} aside={aside} />
      )}
      <ConnectionToast reconnecting={false} {...visit.toast} />
    </>
  );
}
