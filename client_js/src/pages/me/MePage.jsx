import { ME_PATH } from "../../client/links.js";
import { streak } from "../../client/storage/daily.js";
import { Die } from "../../parts/box/Die.jsx";
import { Page } from "../../parts/frame/Page.jsx";
import { go, useAddress } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Arrived, ReplaceQuestion, useArrival, WaitingNotice } from "./arrival.jsx";
import { countsOf, ownBelongings } from "./belongings.js";
import { FileForm } from "./FileForm.jsx";
import { givenCode } from "./given_code.js";
import { PlayerCard } from "./PlayerCard.jsx";
import { ReceiveForm } from "./ReceiveForm.jsx";
import { SendForm } from "./SendForm.jsx";
import "./MePage.css";

/** The table or party at which someone found that they were only watching. */
const wayBack = () =>
  /[?&]back=([tp]\/[A-Z0-9]+)(&|$)/.exec(location.search.replace(/%2f/i, "/"))?.[1];

/** Where a person takes what is theirs to another device, or brings it to this one. */
export const MePage = () => (
  <Page title={t("me.title")}>
    <Moving />
  </Page>
);

function Moving() {
  const code = givenCode();
  const arrival = useArrival(() => {
    const game = wayBack();
    if (game) go(game, { replace: true });
  });
  useAddress(ME_PATH);
  const { stage, waiting } = arrival;
  const own = ownBelongings();

  if (stage.startsWith("kept") && !code) {
    return <Arrived belongings={own} lasts={stage === "kept"} />;
  }
  if (waiting && stage === "asking") {
    const accept = () => arrival.accept(waiting);
    return <ReplaceQuestion ours={own} theirs={waiting} onYes={accept} onNo={arrival.putOff} />;
  }

  const isSomeone = Boolean(own.name || streak()) || Object.values(countsOf(own)).some(Boolean);
  const isSending = isSomeone && !code && !wayBack();
  const sending = <SendForm leads={isSending} />;
  const receiving = (
    <ReceiveForm key={code} given={code} leads={!isSending} onArrive={arrival.arrive} />
  );
  return (
    <div class="me-page columns">
      <div class="me-lead card">
        {waiting && (
          <WaitingNotice theirs={waiting} onLook={arrival.askAgain} onDiscard={arrival.discard} />
        )}
        {isSending ? (
          <PlayerCard caption={t("me.here")} belongings={own} streak={streak()} />
        ) : (
          <DevicesPicture />
        )}
        {isSending ? sending : receiving}
      </div>
      <div class="me-rest">
        {isSending ? receiving : sending}
        <FileForm onArrive={arrival.arrive} />
      </div>
    </div>
  );
}

/** A picture of a die that goes from a phone to a tablet. */
function DevicesPicture() {
  return (
    <div class="devices-picture" aria-hidden="true">
      <span>
        <Die face={5} />
      </span>
      <svg viewBox="0 0 60 30" aria-hidden="true">
        <path d="M4 24Q30-4 55 22" stroke-dasharray="1 6" />
        <path d="m47 22 9 1-1-9" />
      </svg>
      <span>
        <Die face={5} />
      </span>
    </div>
  );
}
