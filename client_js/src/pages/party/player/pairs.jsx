/** @import { PartyPlayer } from "../../../client/protocol.js" */
/** @import { LocalPerson } from "../../../client/storage/people.js" */
/** @import { Pairing } from "./use_pair.js" */
import { AnimalDoor } from "../../../parts/lobby/AnimalDoor.jsx";
import { sittersIn } from "../../../parts/party/sitters.js";
import { PersonPicture } from "../../../parts/person/PersonPicture.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { t } from "../../../ui/text/translate.js";
import "../../../parts/person/WhoIsPlaying.css";
import "./pairs.css";

/** @typedef {Pick<LocalPerson, "name" | "picture">} Shown */

/**
 * The ways to get a partner: someone who is on this device, or a classmate who has yet to sign in.
 * @param {{pairing: Pairing, own: Shown, shownAs?: (person: LocalPerson) => Shown | undefined,
 *   onAnswer?: () => void}} props
 */
export function PairOffers({ pairing, own, shownAs, onAnswer }) {
  const { offered, lobby, busy } = pairing;
  const other = offered && (shownAs?.(offered) ?? offered);
  if (!offered && !lobby) return null;
  return (
    // biome-ignore lint/a11y: it only hears of clicks on its buttons, which keys make too.
    <div class="who-people pair-offers" onClick={onAnswer}>
      {offered && other && (
        <Button busy={busy} onClick={() => pairing.playWith(offered)}>
          <span class="pair-pictures">
            <PersonPicture picture={own.picture} />
            <PersonPicture picture={other.picture} />
          </span>
          {t("pair.together", { name: other.name || t("sit.default_name") })}
        </Button>
      )}
      {lobby && (
        <Button onClick={() => pairing.setAtDoor(true)}>
          <span class="pair-pictures" aria-hidden="true">
            <PersonPicture picture={own.picture} />
            <span class="who-new" />
          </span>
          {t(offered ? "pair.another" : "pair.add")}
        </Button>
      )}
    </div>
  );
}

/**
 * Where a second child taps their animal, and so becomes the partner.
 * @param {{pairing: Pairing, game: string, you: string | null}} props
 */
export function PartnerDoor({ pairing: { lobby, isAtDoor, setAtDoor, playWith }, game, you }) {
  if (!isAtDoor || !lobby) return null;

  /** @param {LocalPerson} partner */
  function enter(partner) {
    setAtDoor(false);
    playWith(partner);
  }

  return (
    <Dialog heading={t("pair.add")} asks onClose={() => setAtDoor(false)}>
      <AnimalDoor lobby={lobby} game={game} without={you ? [you] : []} onEnter={enter} />
    </Dialog>
  );
}

/**
 * Each of a pair keeps their side, and the one whose go it is grows.
 * @param {{seat: PartyPlayer, chooser?: string}} props
 */
export function WhoseGo({ seat, chooser }) {
  return (
    <span class="whose-go">
      {sittersIn(seat).map(({ player, name, picture }) => (
        <span key={player} aria-current={player === chooser}>
          {picture && <PersonPicture picture={picture} />}
          <bdi class={picture ? "spoken" : ""} translate={false}>
            {name}
          </bdi>
        </span>
      ))}
    </span>
  );
}
