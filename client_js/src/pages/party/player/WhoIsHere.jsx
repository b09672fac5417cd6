/** @import { LocalPerson } from "../../../client/storage/people.js" */
/** @import { HomeLobby } from "../../../parts/lobby/home_lobby.jsx" */
/** @import { Pairing } from "./use_pair.js" */
import { api } from "../../../client/api.js";
import { playsAs } from "../../../client/game/seating.js";
import { people, usePeople } from "../../../client/storage/people.js";
import { sittersIn } from "../../../parts/party/sitters.js";
import { askDoor } from "../../../parts/person/admission.js";
import { WhoIsPlaying } from "../../../parts/person/WhoIsPlaying.jsx";
import { useLoaded } from "../../../ui/loading.jsx";
import { PairOffers } from "./pairs.jsx";

/**
 * The made-up names of this device's people, by secret. A lobby has one even for a member with no seat.
 * @param {string} code
 * @param {string | null} lobby One that makes up names.
 */
async function namesAt(code, lobby) {
  const players = lobby
    ? []
    : (await api("GET /api/parties/{code}", { code })).answer?.party.players;
  const names = people().map(async (person) => {
    const given = lobby
      ? (await askDoor(lobby, person.secret)).answer
      : players
          ?.flatMap((seat) => (seat ? sittersIn(seat) : []))
          .find((one) => playsAs(person, one.player));
    return /** @type {const} */ ([person.secret, given]);
  });
  return { answer: new Map(await Promise.all(names)) };
}

/**
 * "Who is playing?", with the animal that each has at this party.
 * @param {{code: string, homeLobby: HomeLobby, pairing: Pairing, onClose: () => void}} props
 */
export function WhoIsHere({ code, homeLobby: { givesNames, hosted }, pairing, onClose }) {
  const { current } = usePeople();
  const lobby = givesNames ? hosted : null;
  const { answer } = useLoaded(`${code} ${lobby}`, () => namesAt(code, lobby));

  /** @param {LocalPerson} person */
  function shownAs({ secret, name: own }) {
    const { name, picture } = answer?.get(secret) ?? {};
    if (!name || !picture) return undefined;
    return { name: own && own !== name ? `${name} (${own})` : name, picture };
  }

  return (
    <WhoIsPlaying shownAs={shownAs} onChoose={pairing.playAlone} onClose={onClose}>
      <PairOffers
        pairing={pairing}
        own={shownAs(current) ?? current}
        shownAs={shownAs}
        onAnswer={onClose}
      />
    </WhoIsPlaying>
  );
}
