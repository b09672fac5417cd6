import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../../client/api.js";
import { MAIN_LOBBY, ME_PATH, WATCH_PATH } from "../../client/links.js";
import { site } from "../../client/site.js";
import { visitedLobbies } from "../../client/storage/lobbies.js";
import { usePeople } from "../../client/storage/people.js";
import { JoinForm } from "../../parts/frame/JoinForm.jsx";
import { Page } from "../../parts/frame/Page.jsx";
import { isFirstRollAwaited } from "../../parts/options/first_roll.js";
import { PersonChip } from "../../parts/person/PersonChip.jsx";
import { Link } from "../../ui/Link.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { go, MENUS, NEW_LOBBY, showsMenu, showsNewTable } from "../../ui/navigation.js";
import { PictureButton } from "../../ui/PictureButton.jsx";
import { t } from "../../ui/text/translate.js";
import { useLasting } from "../../ui/timers.js";
import { someoneWaitsAt } from "./quick_waiting.js";
import { TapToRoll } from "./TapToRoll.jsx";
import "./FrontPage.css";

const Menu = lazy((parts) => parts.Menu);
const NewLobbyPage = lazy((parts) => parts.NewLobbyPage);
const NewTableForm = lazy((parts) => parts.NewTableForm);
const VisitedLobbies = lazy((parts) => parts.VisitedLobbies);
const WaitingList = lazy((parts) => parts.WaitingList);

/** Whoever taps the box at once has the network to themselves. */
const FIRST_ASK_MS = 3000;
const ASK_EVERY_MS = 15_000;

function useSomeoneWaits() {
  // Where hosts are invited, most people have no quick play to be called to.
  const hasLingered = useLasting(site.main_lobby && site.hosts !== "invited", FIRST_ASK_MS);
  const load = () => api("GET /api/lobbies/{name}", { name: MAIN_LOBBY });
  const lobby = usePolled(hasLingered && MAIN_LOBBY, load, { pause: () => ASK_EVERY_MS });
  return someoneWaitsAt(lobby?.tables ?? [], usePeople().current.player);
}

/** A menu has an address, so that Back closes it. Its own ways of closing do what Back does. */
function useMenu() {
  const opener = useRef(/** @type {HTMLElement | null} */ (null));
  const isOpen = showsMenu();
  useLayoutEffect(() => void (isOpen || opener.current?.focus()), [isOpen]);
  return {
    /** @param {string} address */
    open(address) {
      opener.current = /** @type {HTMLElement | null} */ (document.activeElement);
      go(address);
    },
    // After a reload or a link, the last page may be another site's.
    close: () => showsMenu() && (opener.current ? history.back() : go("")),
  };
}

function Front() {
  const { current } = usePeople();
  // A newcomer's tap makes them a player, which must not move the box from under their finger.
  const shown = useRef(current);
  if (!isFirstRollAwaited()) shown.current = current;
  const { player, secret } = shown.current;
  const menu = useMenu();
  const someoneWaits = useSomeoneWaits();
  /** @param {string} address */
  const opens = (address) => ({
    "aria-expanded": location.search === address,
    onClick: () => menu.open(address),
  });
  return (
    <Page bare>
      {showsMenu() && <Menu someoneWaits={someoneWaits} onClose={menu.close} />}
      <div class="front">
        <div class={player ? "front-top returning" : "front-top"}>
          <h1>{t("front.heading")}</h1>
          <PersonChip />
          {player ? (
            <WaitingList
              key={secret}
              onShowAll={() => menu.open(MENUS.waiting)}
              onClose={menu.close}
            />
          ) : (
            <p class="soft">{t("front.pitch")}</p>
          )}
        </div>
        <TapToRoll />
        <div class="front-ways">
          <PictureButton
            look={someoneWaits ? "primary calling" : "primary"}
            emoji="🎲"
            label={t("front.play")}
            note={t(someoneWaits ? "front.someone_waits" : "front.play.for")}
            {...opens(MENUS.play)}
          />
          <PictureButton
            emoji="👀"
            label={t("front.watch")}
            note={t("front.watch.for")}
            to={WATCH_PATH}
          />
          <PictureButton
            emoji="🏠"
            label={t("front.host")}
            note={t("front.host.for")}
            {...opens(MENUS.host)}
          />
        </div>
      </div>
      <div class="front-rest stack">
        <div class="card">
          <JoinForm />
        </div>
        {visitedLobbies().length > 0 && <VisitedLobbies />}
        <p class="soft">
          {t("front.free")}
          <Link to={ME_PATH}>{t("front.elsewhere")}</Link>
        </p>
      </div>
    </Page>
  );
}

export function FrontPage() {
  if (showsNewTable()) return <NewTableForm lobby={null} />;
  return location.search === NEW_LOBBY ? <NewLobbyPage /> : <Front />;
}
