/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { lobbyPath } from "../../../client/links.js";
import { DEFAULT_TITLE } from "../../../client/protocol.js";
import { NewChallengeForm } from "../../../parts/challenge/NewChallengeForm.jsx";
import { CardPage } from "../../../parts/frame/Page.jsx";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { LinkButton } from "../../../ui/Button.jsx";
import { Awaited, useApi } from "../../../ui/loading.jsx";
import { go } from "../../../ui/navigation.js";
import { t } from "../../../ui/text/translate.js";
import { useIsClass } from "../use_is_class.js";

/** @param {"make" | "made"} name */
const inAddress = (name) => new URLSearchParams(location.search).get(name);

/** @type {(lobby: string, like?: string) => string} `like` is the code of one to start from. */
export const formPath = (lobby, like) =>
  `${lobbyPath(lobby, "challenges")}?make${like ? `=${like}` : ""}`;
export const showsForm = () => inAddress("make") !== null;
/** The code of the challenge that the form has just made. */
export const justMade = () => inAddress("made");

/** @type {(lobby: HostedLobby, isClass?: boolean) => boolean} In a class, only teachers do. */
export const mayMake = (lobby, isClass) =>
  isClass !== undefined && (isOwn(lobby) || (!isClass && lobby.standing === "member"));

/** @param {{lobby: HostedLobby}} props */
export function NewChallengePage({ lobby }) {
  const { name, settings } = lobby;
  const isClass = useIsClass(lobby);
  const code = inAddress("make");
  const model = useApi("GET /api/challenges/{code}", code ? { code } : null);
  const back = lobbyPath(name, isClass && isOwn(lobby) ? "host" : "challenges");
  const isKnown = lobby.you && isClass !== undefined && (!code || model.answer);
  if (!isKnown || !mayMake(lobby, isClass)) {
    return (
      <CardPage title={settings.title}>
        {isKnown ? <p>{t("lobby.challenges.not_yours")}</p> : <Awaited {...model} answer={null} />}
        <LinkButton to={lobbyPath(name)} label={t("lobby.back", { name: settings.title })} />
      </CardPage>
    );
  }
  const like = model.answer;
  return (
    <NewChallengeForm
      lobby={name}
      lobbySettings={settings}
      isHomework={isClass}
      initial={
        like && {
          title: like.title === DEFAULT_TITLE ? "" : like.title,
          rules: { ...settings.rules, ...like.rules },
          helper: like.helper,
          practise: like.practise,
        }
      }
      onMade={(made) => go(`${back}?made=${made}`, { replace: true })}
      onBack={() => go(back, { replace: true })}
    />
  );
}
