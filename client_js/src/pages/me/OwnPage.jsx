/** @import { LocalPerson } from "../../client/storage/people.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { ADMIN_PATH, DEVICES, lobbyPath, ME_PATH } from "../../client/links.js";
import { ChallengeList } from "../../parts/challenge/ChallengeList.jsx";
import { isNews, loadChallenges } from "../../parts/challenge/own_challenges.js";
import { LastingKey } from "../../parts/keys/LastingKey.jsx";
import { unsavedKey } from "../../parts/keys/lasting_key.js";
import { useMe } from "../../parts/person/use_me.js";
import { ActionButton } from "../../ui/actions.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Card, FocusedHeading } from "../../ui/cards.jsx";
import { download, fileName } from "../../ui/download.js";
import { usePolled } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { AnotherDevice } from "./AnotherDevice.jsx";
import { Appearance } from "./Appearance.jsx";
import { DailyDays } from "./DailyDays.jsx";
import { Devices, Housemates } from "./devices.jsx";
import { Games, Progress, Rivals } from "./history.jsx";
import { EraseButton, Forgetting, OnRoster } from "./leaving.jsx";
import { PersonCard } from "./PersonCard.jsx";

/** A game may end, or a device sign in, elsewhere. */
const ASK_EVERY_MS = 20_000;

/** @param {LocalPerson} person */
async function saveEverything({ secret, name }) {
  const { answer, refusal } = await api("GET /api/me/export", { secret });
  if (refusal) return refusal;
  const contents = new Blob([JSON.stringify(answer, null, 2)], { type: "application/json" });
  // Unlike the name of a player's file, which it must not overwrite.
  download(contents, fileName(`history ${name}`, "json"));
}

/**
 * All that the server keeps about the current person.
 * @param {{person: LocalPerson, onGone: (farewell: string) => void}} props
 */
export function OwnPage({ person, onGone }) {
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  const me = useMe({ version: [changes, person, unsavedKey().key], pause: () => ASK_EVERY_MS });
  const all = usePolled(person.secret, () => api("GET /api/me/export", { secret: person.secret }), {
    version: me && [me.played, me.former],
  });
  const [open, setOpen] = useState(/** @type {"appearance" | "forgetting" | null} */ (null));
  const close = () => setOpen(null);
  const listed = usePolled(person.secret, loadChallenges);
  const rights = usePolled(!person.roster && person.secret, () =>
    api("GET /api/hosts/me", { secret: person.secret }),
  );

  if (!me || !all) {
    return (
      <p class="card narrow soft" role="status">
        {t("connection.loading")}
      </p>
    );
  }
  if (open === "forgetting") {
    return (
      <Forgetting person={person} me={me} onGone={onGone} onChange={reload} onCancel={close} />
    );
  }

  const news = listed?.challenges.filter(isNews) ?? [];
  const history = (
    <>
      {/* A key lands here, often to carry on with one of these. */}
      {news.length > 0 && (
        <Card heading={t("own_challenges.news")}>
          <ChallengeList challenges={news} />
        </Card>
      )}
      <div class="columns">
        <div class="stack">
          <Games games={all.games} listed={listed ?? undefined} />
          <Progress records={me.records} />
        </div>
        <div class="stack">
          <Rivals rivals={all.rivals} />
          <DailyDays daily={all.daily} />
        </div>
      </div>
    </>
  );
  if (me.roster) {
    const lobby = me.lobbies.find(({ name }) => name === me.roster);
    return (
      <>
        <PersonCard me={me}>
          {lobby && (
            <LinkButton
              to={lobbyPath(lobby.name)}
              emoji="🏠"
              label={t("lobby.visit", { name: lobby.title })}
              look="primary large"
            />
          )}
        </PersonCard>
        {history}
        <OnRoster person={person} me={me} onGone={onGone} />
      </>
    );
  }

  const isAtDevices = location.hash === DEVICES;
  return (
    <>
      <PersonCard me={me}>
        <Button emoji="🎨" label={t("me.change")} onClick={() => setOpen("appearance")} />
        {isAtDevices ? (
          <LinkButton to={ME_PATH} emoji="🎲" label={t("me.games")} />
        ) : (
          <LinkButton to={ME_PATH + DEVICES} emoji="🔑" label={t("me.devices_and_keys")} />
        )}
        {rights?.is_admin && <LinkButton to={ADMIN_PATH} emoji="📈" label={t("me.admin")} />}
      </PersonCard>
      {open === "appearance" && <Appearance person={person} onClose={close} />}
      {isAtDevices ? (
        <>
          <FocusedHeading text={t("me.devices_and_keys")} />
          <div class="columns">
            <div class="stack">
              <AnotherDevice me={me} onChange={reload} />
              <Devices me={me} onChange={reload} onForget={() => setOpen("forgetting")} />
              <Housemates person={person} />
            </div>
            <div class="stack">
              <Card heading={t("key.heading")}>
                <LastingKey me={me} />
              </Card>
              <Card heading={t("me.data")}>
                <p class="soft">{t("me.data.about")}</p>
                <ActionButton label={t("me.data.save")} action={() => saveEverything(person)} />
                <EraseButton person={person} me={me} onGone={onGone} />
              </Card>
            </div>
          </div>
        </>
      ) : (
        history
      )}
    </>
  );
}
