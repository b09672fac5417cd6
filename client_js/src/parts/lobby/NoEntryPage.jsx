/** @import { ComponentChildren } from "preact" */
/** @import { Refusal } from "../../client/protocol.js" */

import { useState } from "preact/hooks";
import { keyIn, lobbyCodeIn } from "../../client/codes.js";
import { ME_PATH, SIGN_IN, withCode } from "../../client/links.js";
import { LinkButton } from "../../ui/Button.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { currentPath, go, NEW_LOBBY } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { CodeForm } from "../frame/JoinForm.jsx";
import { CardPage } from "../frame/Page.jsx";
import { giveKey } from "../keys/given_key.js";
import { PlayingAs } from "../person/PlayingAs.jsx";
import "./NoEntryPage.css";

const PICTURES = { private: "🔑", locked: "🔒", banned: "🚫", removed: "🚪" };

/**
 * For someone whom a private lobby doesn't let in. It shows nothing of the lobby.
 * @param {{closed: Pick<Refusal, "reason">, codeRefusal?: Refusal | null,
 *   children?: ComponentChildren}} props
 */
export function NoEntryPage({ closed: { reason }, codeRefusal, children }) {
  const [isMistyped, setMistyped] = useState(false);
  const problem = isMistyped ? t("door.bad_code") : codeRefusal && refusalText(codeRefusal);
  const signInPath = `${ME_PATH}?back=${encodeURIComponent(currentPath())}${SIGN_IN}`;

  /** @param {string} typed A code goes in the address, as if it had come in a link. */
  function enter(typed) {
    const key = keyIn(typed);
    if (key !== null) {
      giveKey({ key, isFromLink: typed.includes("#") });
      return go(signInPath);
    }
    const code = lobbyCodeIn(typed);
    setMistyped(!code);
    if (code) go(withCode(currentPath(), code), { replace: true });
  }

  const own =
    reason === "locked" || reason === "banned" || reason === "removed" ? reason : "private";
  // No code would help a newcomer on a device that someone is banned on.
  const isSharedBan = codeRefusal?.reason === "shared_ban";
  const why = isSharedBan ? "banned" : own;
  return (
    <CardPage look="closed-lobby">
      <Emoji of={PICTURES[why]} />
      <h1>{t(`closed.${why}`)}</h1>
      <p class="soft">{isSharedBan ? problem : t(`closed.${why}.why`)}</p>
      <PlayingAs />
      {children}
      {(why === "private" || why === "removed") && (
        <CodeForm label={t("door.code")} problem={problem} look="primary" onSubmit={enter} />
      )}
      {why !== "banned" && <LinkButton to={signInPath} label={t("who.sign_in")} look="quiet" />}
      <LinkButton to="" label={t("missing.home")} look="quiet" />
    </CardPage>
  );
}

/** @param {{refusal: Refusal}} props Why no lobby can have the name in the address. */
export const BadNamePage = ({ refusal }) => (
  <CardPage heading={t("lobby.missing")} why={refusalText(refusal, "lobby")}>
    <LinkButton to={NEW_LOBBY} label={t("front.lobby")} look="primary" emoji="🏠" />
  </CardPage>
);
