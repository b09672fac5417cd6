import { usePeople } from "../../client/storage/people.js";
import { go, NEW_CHALLENGE, NEW_LOBBY, NEW_PARTY, NEW_TABLE } from "../../ui/navigation.js";
import { PictureButton } from "../../ui/PictureButton.jsx";
import { t } from "../../ui/text/translate.js";
import { useMayHost } from "./use_may_host.js";
import { WhoHosts } from "./WhoHosts.jsx";

const HOSTED = /** @type {const} */ ([
  ["friends", "👥", NEW_TABLE],
  ["party", "🎉", NEW_PARTY],
  ["challenge", "🏆", NEW_CHALLENGE],
  ["lobby", "🏠", NEW_LOBBY],
]);

/** The lines of the Host menu that whoever has this tab would not be refused. */
export function HostChoices() {
  const isPupil = Boolean(usePeople().current.roster);
  const mayHost = useMayHost();
  const allowed = { friends: true, party: mayHost, challenge: mayHost, lobby: mayHost && !isPupil };
  return (
    <>
      {HOSTED.filter(([name]) => allowed[name]).map(([name, emoji, form]) => (
        <PictureButton
          key={name}
          look="menu-line"
          emoji={emoji}
          label={t(`front.${name}`)}
          note={t(`front.${name}.for`)}
          onClick={() => go(form)}
        />
      ))}
      {mayHost === false && <WhoHosts />}
    </>
  );
}
