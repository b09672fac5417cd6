/** @import { LocalPerson } from "../../client/storage/people.js" */
import { useState } from "preact/hooks";
import { isLooker, usePeople } from "../../client/storage/people.js";
import { madeUpName } from "../../ui/text/made_up_names.js";
import { rich } from "../../ui/text/translate.js";
import { NotYouButton } from "./NotYouButton.jsx";
import { PersonPicture } from "./PersonPicture.jsx";
import { WhoIsPlaying } from "./WhoIsPlaying.jsx";
import "./PlayingAs.css";

/**
 * Tells whoever picks up a device whom it takes them for, and lets them say otherwise.
 * @param {{onChoose?: (person: LocalPerson) => unknown, isLarge?: boolean}} props `onChoose` is as
 *   for `WhoIsPlaying`. `isLarge` is for a child who knows themselves only by the picture.
 */
export function PlayingAs({ onChoose, isLarge }) {
  const { current, everyone } = usePeople();
  const [isAsking, setAsking] = useState(false);
  if (everyone.every(isLooker)) return null;
  const name = (
    <b translate={false} dir="auto">
      {current.name || madeUpName(current.picture)}
    </b>
  );
  return (
    <div class={isLarge ? "playing-as large" : "playing-as"}>
      <PersonPicture picture={current.picture} />
      <p>{rich("who.chip", { name })}</p>
      <NotYouButton onClick={() => setAsking(true)} />
      {isAsking && <WhoIsPlaying onChoose={onChoose} onClose={() => setAsking(false)} />}
    </div>
  );
}
