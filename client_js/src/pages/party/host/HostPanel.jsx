/** @import { ScreenVisit } from "../WithOverview.jsx" */
import { api } from "../../../client/api.js";
import { HostInvitation } from "../../../parts/invite/HostInvitation.jsx";
import { roundsEnded } from "../../../parts/party/ending.js";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { Switch } from "../../../ui/forms.jsx";
import { Link } from "../../../ui/Link.jsx";
import { RemovedPlayers } from "../../../ui/RemovedPlayers.jsx";
import { t } from "../../../ui/text/translate.js";
import { MaskedText } from "./MaskedText.jsx";
import { OtherHosts } from "./OtherHosts.jsx";
import { Roster } from "./Roster.jsx";

/**
 * What a host needs now and then, on their own page or over the big screen.
 * @param {ScreenVisit} visit
 */
export function HostPanel(visit) {
  const { party, notes, command } = visit;
  const { code } = party;
  const isOver = party.phase === "finished";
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
            on={party.locked}
            onChange={(locked) => command({ type: "configure", locked })}
          />
        )}
        {!isOver && (
          <ConfirmButton
            action={t("host.end")}
            warning={t(roundsEnded(party.players) ? "host.end.warning" : "host.end.no_places")}
            yes={t("host.end.yes")}
            no={t("host.cancel")}
            onYes={() => command({ type: "end" })}
          />
        )}
        <OtherHosts {...visit} />
        <MaskedText notes={notes} command={command} seat={null} />
        <Link to="" class="button quiet">
          {t("missing.home")}
        </Link>
      </div>
      <RemovedPlayers
        players={notes.removed}
        onLetBack={(player) => command({ type: "let_back", player })}
      />
      <Roster {...visit} />
    </>
  );
}
