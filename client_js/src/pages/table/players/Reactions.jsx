/** @import { Visit } from "../use_visit.js" */
import { useRef } from "preact/hooks";
import { REACTIONS } from "../../../client/protocol.js";
import { reactionsMuted, usePreference } from "../../../client/storage/preferences.js";
import { EMOJI } from "../../../parts/table/emotes.js";
import { SeatName } from "../../../parts/table/SeatFace.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { IconButton } from "../../../ui/Icon.jsx";
import { t } from "../../../ui/text/translate.js";
import "./Reactions.css";

const EMOTES = /** @type {(keyof typeof EMOJI)[]} */ (Object.keys(EMOJI));

/**
 * Where the reactions that come `areOnFaces` already, only a screen reader is told of them here.
 * @param {{visit: Visit, areOnFaces?: boolean}} props
 */
export function Reactions({ visit, areOnFaces }) {
  const { table, you, locals, presence, offers, recent, tell } = visit;
  const [muted, setMuted] = usePreference(reactionsMuted);
  const spentUntil = useRef(0);
  const hasCompany = table.seats.some((seat) => seat && !seat.bot && !locals.includes(seat.player));
  const unseated = !table.seats.some((seat) => seat?.player === you);
  const othersWatch = (presence?.watching ?? 0) > Number(unseated);
  const canReact = offers.may(you, "react");
  if (!hasCompany && !othersWatch && !(unseated && table.phase !== "waiting")) return null;

  /**
   * Keeps to the server's limit, or a child who drums on a button would be disconnected.
   * @param {keyof typeof EMOJI} emote
   */
  function react(emote) {
    const now = performance.now();
    if (spentUntil.current - now > (REACTIONS.atOnce - 1) * REACTIONS.everyMs) return;
    spentUntil.current = Math.max(spentUntil.current, now) + REACTIONS.everyMs;
    tell({ type: "react", emote });
  }

  return (
    <fieldset class="reactions" aria-label={t("react.heading")}>
      {!muted &&
        canReact &&
        EMOTES.map((emote) => (
          <button
            key={emote}
            type="button"
            aria-label={t(`react.${emote}`)}
            title={t(`react.${emote}`)}
            onClick={() => react(emote)}
          >
            <Emoji of={EMOJI[emote]} />
          </button>
        ))}
      {muted ? (
        <button type="button" class="unmute" onClick={() => setMuted(false)}>
          {t("react.unmute")}
        </button>
      ) : (
        <IconButton shape="quiet" label={t("react.mute")} onClick={() => setMuted(true)} />
      )}
      <div class={areOnFaces ? "spoken" : "bubbles"} role="log">
        {!muted &&
          recent.reactions.map(({ id, seat, emote }) => (
            <p key={id}>
              {seat === null ? (
                <Emoji of="👀" label={t("react.spectator")} />
              ) : (
                <SeatName table={table} seat={seat} />
              )}
              <Emoji of={EMOJI[emote]} label={t(`react.${emote}`)} />
            </p>
          ))}
      </div>
    </fieldset>
  );
}
