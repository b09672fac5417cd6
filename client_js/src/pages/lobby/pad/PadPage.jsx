/** @import { HostedLobby } from "../LobbyFrame.jsx" */

import { useEffect, useMemo, useState } from "preact/hooks";
import { onWaking } from "../../../client/connection/waking.js";
import { lobbyPath } from "../../../client/links.js";
import { LinkRow, LinkRows } from "../../../parts/lists/LinkRow.jsx";
import { Notice } from "../../../ui/cards.jsx";
import { isTemporary } from "../../../ui/loading.jsx";
import { go } from "../../../ui/navigation.js";
import { gameTitle, isolated, shownName } from "../../../ui/text/names.js";
import { dateAndTime, t } from "../../../ui/text/translate.js";
import { winnersText } from "./FinishEarly.jsx";
import { padPath } from "./LivePads.jsx";
import { NewGame } from "./NewGame.jsx";
import { OpenPad } from "./OpenPad.jsx";
import { padStatus } from "./PadSheet.jsx";
import { useCandidates } from "./PlayerPicker.jsx";
import { Scorer } from "./scorer.js";
import { isLive } from "./turns.js";

/** @param {HostedLobby} lobby */
function useScorer({ name, revision, lost }) {
  const [, redraw] = useState({});
  const scorer = useMemo(() => new Scorer(name, () => redraw({})), [name]);
  useEffect(() => scorer.refresh(), [scorer, revision, lost]);
  useEffect(() => {
    const stop = onWaking(() => scorer.refresh());
    return () => {
      stop();
      scorer.close();
    };
  }, [scorer]);
  return scorer;
}

/** @param {Scorer} scorer What the server has yet to hear of, or would not take. */
function trouble({ news, setback, unsentIds }) {
  if (news) return t(`pad.news.${news}`);
  if (!setback || unsentIds.size === 0) return "";
  if (setback.reason === "too_many_pads") return t("pad.no_room");
  return t(isTemporary(setback) ? "pad.unsent" : "pad.refused");
}

/**
 * Where an owner keeps score at real boxes. The address names the open pad, so a reload keeps it.
 * @param {{lobby: HostedLobby}} props
 */
export function PadPage({ lobby }) {
  const scorer = useScorer(lobby);
  const candidates = useCandidates(lobby);
  const [ended, setEnded] = useState({ id: "", winners: "" });
  const { standings, pads } = scorer;
  const id = new URLSearchParams(location.search).get("id");
  const open = pads.find((pad) => pad.id === id);
  if (!standings) return <p class="card soft">{t("connection.loading")}</p>;
  const problem = trouble(scorer);

  /** @type {Scorer["edit"]} */
  function edit(pad, ...edits) {
    const finish = edits.find((each) => each.does === "finish");
    scorer.edit(pad, ...edits);
    setEnded({ id: pad, winners: finish ? winnersText(finish.totals) : "" });
    if (finish || edits.some(({ does }) => does === "discard")) {
      go(lobbyPath(lobby.name, "pad"), { replace: true });
    }
  }

  if (open) {
    return (
      <OpenPad
        key={open.id}
        lobby={lobby}
        pad={open}
        candidates={candidates}
        problem={problem}
        onEdit={(...edits) => edit(open.id, ...edits)}
      />
    );
  }

  /** @param {(typeof pads)[number]} pad */
  function row(pad) {
    const stored = standings?.pads.find((each) => each.id === pad.id);
    return (
      <LinkRow
        key={pad.id}
        to={padPath(lobby.name, pad.id)}
        title={gameTitle(pad)}
        about={pad.players.map(({ name }) => isolated(shownName(name ?? ""))).join(", ")}
        status={stored && !isLive(stored) ? dateAndTime(stored.changed_at) : padStatus(pad)}
        action={t("pad.open")}
      />
    );
  }

  const isCounted = !scorer.news && !scorer.unsentIds.has(ended.id);
  const elsewhere = id && !problem && t("pad.over");
  return (
    <>
      {(problem || elsewhere) && <Notice text={problem || elsewhere || ""} />}
      {scorer.unsentResults.map(({ key, totals }) => (
        <Notice key={key} text={`${winnersText(totals)} ${t("pad.result.unsent")}`} />
      ))}
      {ended.winners && isCounted && <Notice text={`${ended.winners} ${t("pad.result.sent")}`} />}
      <LinkRows heading={t("lobby.games")}>{pads.map(row)}</LinkRows>
      <NewGame lobby={lobby} candidates={candidates} standings={standings} onEdit={edit} />
    </>
  );
}
