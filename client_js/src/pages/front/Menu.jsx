// The menus that open over the front page.
import { MAIN_LOBBY } from "../../client/links.js";
import { LEVELS } from "../../client/protocol.js";
import { site } from "../../client/site.js";
import { botLevel, soloCoach, usePreference } from "../../client/storage/preferences.js";
import { JoinForm } from "../../parts/frame/JoinForm.jsx";
import { HostChoices } from "../../parts/hosting/HostChoices.jsx";
import { QuickPlay } from "../../parts/lobby/QuickPlay.jsx";
import { BotFace } from "../../ui/BotFace.jsx";
import { Button } from "../../ui/Button.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Problem, Switch } from "../../ui/forms.jsx";
import { go, MENUS } from "../../ui/navigation.js";
import { PictureButton } from "../../ui/PictureButton.jsx";
import { PictureMenu } from "../../ui/PictureMenu.jsx";
import { t } from "../../ui/text/translate.js";
import { PublicGames } from "./lists.jsx";
import { useSolo } from "./use_solo.jsx";
import "./Menu.css";

/** @param {{someoneWaits: boolean}} props */
function PlayChoices({ someoneWaits }) {
  const { play, busy, problem, question } = useSolo();
  const [coach, setCoach] = usePreference(soloCoach);
  const [lastLevel, setLevel] = usePreference(botLevel);
  const note = t(someoneWaits ? "front.someone_waits" : "menu.quick.for");
  return (
    <>
      <QuickPlay
        lobby={MAIN_LOBBY}
        button={(props) => <PictureButton look="primary" emoji="⚡" note={note} {...props} />}
      />
      <div class="menu-row">
        {LEVELS.map((level) => (
          <PictureButton
            key={level}
            look="upright"
            label={t(`bot.${level}`)}
            note={t(`bot.level.${level}`)}
            busy={busy}
            aria-current={level === lastLevel}
            onClick={() => {
              setLevel(level);
              play({ bot: level, start: true });
            }}
          >
            <BotFace level={level} />
          </PictureButton>
        ))}
      </div>
      <div class="menu-row">
        <PictureButton emoji="📅" label={t("front.daily")} to="daily" />
        <PictureButton emoji="🙂" label={t("front.alone")} busy={busy} onClick={() => play({})} />
      </div>
      <Problem text={problem} />
      {question}
      <JoinForm />
      <div class="menu-more">
        <Switch
          label={
            <span>
              <Emoji of="💡" /> {t("menu.coach")}
            </span>
          }
          value={coach}
          onChange={setCoach}
        />
        {site.main_lobby && (
          <Button look="quiet" label={t("front.public")} onClick={() => go(MENUS.public)} />
        )}
      </div>
    </>
  );
}

/**
 * Whichever menu the address names. The list of what waits opens its own.
 * @param {{someoneWaits: boolean, onClose: () => void}} props
 */
export function Menu({ someoneWaits, onClose }) {
  const names = /** @type {const} */ (["play", "host", "public"]);
  const name = names.find((each) => MENUS[each] === location.search);
  if (!name) return null;
  return (
    <PictureMenu key={name} heading={t(`front.${name}`)} onClose={onClose}>
      {name === "play" && <PlayChoices someoneWaits={someoneWaits} />}
      {name === "host" && <HostChoices />}
      {name === "public" && <PublicGames />}
    </PictureMenu>
  );
}
