/** @import { StaffMember } from "../../client/protocol.js" */
import { ADMIN_PATH } from "../../client/links.js";
import { site } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";
import { ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Card } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { isolated } from "../../ui/text/names.js";
import { dateAndTime, rich, t } from "../../ui/text/translate.js";
import { WELCOME_TAB } from "./AdminGate.jsx";
import { useAnswer, useDeed } from "./asking.jsx";
import { KeyLink } from "./KeyLink.jsx";
import { nameOrNone, Who } from "./Who.jsx";

/** Someone may open their link while the admin looks on. */
const STAFF_EVERY_MS = 15_000;

/** @param {{list: "admins" | "hosts", members: StaffMember[]}} props */
function Members({ list, members }) {
  const you = usePeople().current.player;
  const deed = useDeed();
  const mayRemove = list === "hosts" || members.length > 1;

  /** @param {string} player */
  const remove = async (player) =>
    (await deed(`DELETE /api/admin/${list}/{player}`, { player })).refusal;
  const { run, problem } = useAction(remove, { overlaps: true });

  /** @param {StaffMember} member */
  function row({ player, name, since }) {
    return (
      <li key={player}>
        <span>
          <b>
            <Who id={player} name={nameOrNone(name)} />
          </b>{" "}
          {player === you && <mark>{t("staff.you")}</mark>}
          <br />
          <small class="soft">{t("staff.since", { day: dateAndTime(since) })}</small>
        </span>
        {mayRemove && (
          <ConfirmButton
            action={t("staff.remove")}
            look="danger"
            warning={t(`staff.${list}.sure`, { name: isolated(nameOrNone(name)) })}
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
  const loaded = useAnswer("GET /api/admin/staff", {}, STAFF_EVERY_MS);
  const staff = loaded.answer;
  const deed = useDeed();
  const revoking = useAction(async () => (await deed("DELETE /api/admin/invitations", {})).refusal);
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
          create={() => deed("POST /api/admin/hosts/invitations", {})}
        />
        <Awaited {...loaded} />
        <Members list="hosts" members={staff?.hosts ?? []} />
      </Card>
      <Card heading={t("staff.admins")}>
        <KeyLink
          label={t("staff.admins.invite")}
          about={t("staff.admins.about")}
          pathTo={(key) => `${ADMIN_PATH}#${key}`}
          create={() => deed("POST /api/admin/admins/invitations", {})}
        />
        <Members list="admins" members={staff?.admins ?? []} />
      </Card>
      {staff && staff.unused_keys > 0 && (
        <Card heading={t("staff.unused", { number: staff.unused_keys })}>
          <ConfirmButton
            action={t("staff.revoke")}
            look="danger"
            warning={t("staff.revoke.sure")}
            onYes={revoking.run}
          />
          <Problem text={revoking.problem} />
        </Card>
      )}
    </>
  );
}
