// Every sentence here is a promise. docs/privacy.md has the detail behind each.
import { DEVICES, ME_PATH } from "../../client/links.js";
import { PRIVACY, UNDO_DAYS } from "../../client/protocol.js";
import { site } from "../../client/site.js";
import { Page } from "../../parts/frame/Page.jsx";
import { Sign } from "../../parts/frame/Sign.jsx";
import { LinkButton } from "../../ui/Button.jsx";
import { Card, Facts } from "../../ui/cards.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { duration, linkTo } from "./wording.js";
import "./PrivacyPage.css";

function Operator() {
  const { site_name: name, contact } = site;
  const href = contact && linkTo(contact);
  const shown = <bdi>{href ? <a href={href}>{contact}</a> : contact}</bdi>;
  return (
    <div>
      {name && <p>{rich("privacy.run_by", { name: <bdi>{name}</bdi> })}</p>}
      <p>{contact ? rich("privacy.contact", { contact: shown }) : t("privacy.no_contact")}</p>
    </div>
  );
}

function WhatIsKept() {
  const time = duration(site.lobby_days);
  const hold = duration(Math.min(UNDO_DAYS, site.lobby_days));
  const longer = duration(site.lobby_days / 4);
  const games = { time: duration(site.keep_days), daily: duration(PRIVACY.dailyDays) };
  const record = { time: duration(PRIVACY.recordDays), report: duration(PRIVACY.reportDays) };
  const rows = [
    [t("privacy.person"), t("privacy.person.about", { time })],
    [t("privacy.games"), t("privacy.games.about", games)],
    [t("privacy.lobbies"), t("privacy.lobbies.about", { time, hold, longer })],
    [t("privacy.address"), t("privacy.address.about")],
    [t("privacy.record"), t("privacy.record.about", record)],
  ];
  return (
    <Card heading={t("privacy.kept")}>
      <Facts class="stack" rows={rows} />
    </Card>
  );
}

function WhoSeesIt() {
  const rows = [
    [t("privacy.players"), t("privacy.players.about")],
    [t("privacy.anyone"), t(site.main_lobby ? "privacy.anyone.about" : "privacy.anyone.unlisted")],
    [t("privacy.hosts"), t("privacy.hosts.about")],
    [t("privacy.admins"), t("privacy.admins.about")],
    [t("privacy.operator"), t("privacy.operator.about")],
  ];
  return (
    <Card heading={t("privacy.seen")}>
      <Facts class="stack" rows={rows} />
    </Card>
  );
}

export function PrivacyPage() {
  const kept = site.backups_kept;
  const cookie = { name: <code>{PRIVACY.cookie}</code>, time: duration(PRIVACY.cookieDays) };
  return (
    <Page tab={t("app.privacy")}>
      <div class="privacy stack">
        <Sign title={t("app.privacy")}>{null}</Sign>
        <div class="board stack">
          <p>{t("privacy.intro")}</p>
          <Operator />
        </div>
        <WhatIsKept />
        <WhoSeesIt />
        <Card heading={t("privacy.erase")}>
          <p>{t("privacy.erase.how")}</p>
          <p>{t("privacy.erase.who")}</p>
          <p>{t("privacy.erase.left")}</p>
          <LinkButton to={ME_PATH + DEVICES} label={t("privacy.erase.open")} />
        </Card>
        <Card heading={t("privacy.backups")}>
          <p>
            {kept ? t("privacy.backups.daily", { kept }) : t("privacy.backups.none")}{" "}
            {t("privacy.backups.own")}
          </p>
        </Card>
        <Card heading={t("privacy.device")}>
          <p>{rich("privacy.device.cookie", cookie)}</p>
          <p>{t("privacy.device.stored")}</p>
        </Card>
      </div>
    </Page>
  );
}
