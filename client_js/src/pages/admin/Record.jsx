import { Card } from "../../ui/cards.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { dateAndTime, t } from "../../ui/text/translate.js";
import { useAnswer } from "./asking.jsx";
import { Who } from "./Who.jsx";

const PLAYER_OR_MAKER = /^([0-9a-f]{16}){1,2}$/;

/** What admins have done, the latest first. */
export function Record() {
  const loaded = useAnswer("GET /api/admin/record", {});
  const { deeds = [], names = {}, days } = loaded.answer ?? {};

  /** @param {string} id */
  const named = (id) =>
    PLAYER_OR_MAKER.test(id) ? <Who id={id} name={names[id]} /> : <bdi translate={false}>{id}</bdi>;

  return (
    <Card heading={t("record.heading")}>
      <Awaited {...loaded} />
      {days && <p class="soft">{t("record.about", { days })}</p>}
      <ul class="admin-rows">
        {deeds.map(({ at, by, deed, target }, index) => (
          <li key={index}>
            <span>
              {t(`record.deed.${deed}`)} <b>{named(target)}</b>
            </span>
            <small class="soft">
              {by ? named(by) : t("record.command")} · {dateAndTime(at)}
            </small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
