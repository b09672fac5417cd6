import { Card } from "../../ui/cards.jsx";
import { Awaited, useApi } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

const SHORT_ID = 8;

/** What admins have done, the latest first. */
export function Record() {
  const loaded = useApi("GET /api/admin/record", {});
  const { deeds = [], names = {}, days } = loaded.answer ?? {};
  const times = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  /** @param {string} text Someone who has no name, or has been erased, is shown by their id. */
  const named = (text) =>
    /^[0-9a-f]{32}$/.test(text) ? names[text] || text.slice(0, SHORT_ID) : text;

  return (
    <Card heading={t("record.heading")}>
      <Awaited {...loaded} />
      {days && <p class="soft">{t("record.about", { days })}</p>}
      <ul class="admin-rows">
        {deeds.map(({ at, by, deed, target }, index) => (
          <li key={index}>
            <span>
              {t(`record.deed.${deed}`)}{" "}
              <b>
                <bdi>{named(target)}</bdi>
              </b>
            </span>
            <small class="soft">
              <bdi>{by ? named(by) : t("record.command")}</bdi> · {times.format(at)}
            </small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
