/** @import { StaffMember } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { ADMIN_PATH } from "../../client/links.js";
import { site } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";
import { ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Card } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { Awaited, usePolled } from "../../ui/loading.jsx";
import { isolated, shownName } from "../../ui/text/names.js";
import { rich, t } from "../../ui/text/translate.js";
import { WELCOME_TAB } from "./AdminGate.jsx";
import { KeyLink } from "./KeyLink.jsx";

const SHORT_ID = 8;

/** @param {{list: "admins" | "hosts", members: StaffMember[], onChange: () => void}} props */
function Members({ list, members, onChange }) {
  const you = usePeople().current.player;
  const days = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });
  const mayRemove = list === "hosts" || members.length > 1;

  /** @param {string} player */
  async function remove(player) {
    const { refusal } = await api(`DELETE /api/admin/${list}/{player}`, { player });
    if (!refusal && list === "admins" && player === you) location.reload();
    else onChange();
    return refusal;
  }

  const { run, problem } = useAction(remove, { overlaps: true });

  /** @param {StaffMember} member */
  function row({ player, name, since }) {
    const shown = name ? shownName(name) : player.slice(0, SHORT_ID);
    return (
      <li key={player}>
        <span>
          <b>
            <bdi translate={false}>{shown}</bdi>
          </b>{" "}
          {player === you && t("staff.you")}
          <br />
          <small class="soft">{t("staff.since", { day: days.format(since) })}</small>
        </span>
        {mayRemove && (
          <ConfirmButton
            action={t("staff.remove")}
            warning={t(`staff.${list}.sure`, { name: isolated(shown) })}
            onYes={() => run(player)}
          />
        )}
      </li>
    );
  }

  return (
    <>
      {members.length > 0 && <ul class="admin-rows">{members.map(row)}</ul>}
      <Problem text={problem} />
    </>
  );
}

/** Who may host here, who the admins are, and the links that make more of each. */
export function Hosts() {
  const [version, setVersion] = useState(0);
  const reload = () => setVersion((last) => last + 1);
  const staff = usePolled("staff", () => api("GET /api/admin/staff", {}), { version });
  const revoking = useAction(async () => {
    const { refusal } = await api("DELETE /api/admin/invitations", {});
    reload();
    return refusal;
  });
  const isInvited = site.hosts === "invited";
  return (
    <>
      <Card heading={t("admin.tab.hosts")} class="board">
        <p>
          {isInvited
            ? t("staff.invited")
            : rich("staff.anyone", { flag: <code>--hosts invited</code> })}
        </p>
        <KeyLink
          label={t("staff.hosts.invite")}
          about={t("staff.hosts.about")}
          look={isInvited ? "primary" : undefined}
          pathTo={(key) => `${ADMIN_PATH}/${WELCOME_TAB}#${key}`}
          create={() => api("POST /api/admin/hosts/invitations", {})}
          onClose={reload}
        />
        <Awaited answer={staff} retry={reload} />
        <Members list="hosts" members={staff?.hosts ?? []} onChange={reload} />
      </Card>
      <Card heading={t("staff.admins")}>
        <KeyLink
          label={t("staff.admins.invite")}
          about={t("staff.admins.about")}
          pathTo={(key) => `${ADMIN_PATH}#${key}`}
          create={() => api("POST /api/admin/admins/invitations", {})}
          onClose={reload}
        />
        <Members list="admins" members={staff?.admins ?? []} onChange={reload} />
      </Card>
      {staff && staff.unused_keys > 0 && (
        <Card heading={t("staff.unused", { number: staff.unused_keys })}>
          <ConfirmButton
            action={t("staff.revoke")}
            warning={t("staff.revoke.sure")}
            onYes={revoking.run}
          />
          <Problem text={revoking.problem} />
        </Card>
      )}
    </>
  );
}
