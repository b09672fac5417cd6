/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
import { api } from "../../../client/api.js";
import { HostInvitation } from "../../../parts/invite/HostInvitation.jsx";
import { ConfirmButton, useAction } from "../../../ui/actions.jsx";
import { Problem, Switch } from "../../../ui/forms.jsx";
import { RemovedPlayers } from "../../../ui/RemovedPlayers.jsx";
import { t } from "../../../ui/text/translate.js";
import { WayBack } from "../WayBack.jsx";
import { MaskedText } from "./MaskedText.jsx";
import { Roster } from "./Roster.jsx";

/**
 * What a host needs now and then, on their own page or over the big screen.
 * @param {{visit: PartyVisit}} props
 */
export function HostPanel({ visit }) {
  const { party, you, notes, command } = visit;
  const { code, cohosts } = party;
  const isOver = party.phase === "finished";
  // The founder can take back what a host's link gave, in case it reached the wrong person.
  const removeCohosts = useAction(async () => {
    const replies = await Promise.all(
      cohosts.map((player) => api("DELETE /api/parties/{code}/hosts/{player}", { code, player })),
    );
    return replies.find(({ refusal }) => refusal)?.refusal;
  });
  return (
    <>
      <HostInvitation
        heading={t("host.second")}
        about={t("host.second.about")}
        create={() => api("POST /api/parties/{code}/invitations", { code })}
        revoke={(options) => api("DELETE /api/parties/{code}/invitations", { code, ...options })}
        path={`p/${code}/host`}
      />
      <div class="card">
        {!isOver && (
          <Switch
            label={t("host.lock")}
            value={party.locked}
            onChange={(locked) => command({ type: "configure", locked })}
          />
        )}
        {!isOver && (
          <ConfirmButton
            action={t("host.end")}
            warning={t(party.top.leaders.length ? "host.end.warning" : "host.end.no_places")}
            yes={t("host.end.yes")}
            no={t("host.cancel")}
            onYes={() => command({ type: "end" })}
          />
        )}
        {you === party.host && cohosts.length > 0 && (
          <ConfirmButton
            action={t("host.only_here")}
            warning={t("host.only_here.warning", { count: cohosts.length })}
            yes={t("players.remove_yes")}
            no={t("players.remove_no")}
            onYes={removeCohosts.run}
          />
        )}
        <Problem text={removeCohosts.problem} />
        <MaskedText visit={visit} seat={null} />
        <WayBack party={party} />
      </div>
      <RemovedPlayers
        players={notes.removed}
        onLetBack={(player) => command({ type: "let_back", player })}
      />
      <Roster visit={visit} />
    </>
  );
}
