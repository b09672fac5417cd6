import { ME_PATH } from "../../client/links.js";
import { streak } from "../../client/storage/daily.js";
import { Page } from "../../parts/frame/Page.jsx";
import { go, useAddress } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Arrived, ReplaceQuestion, WaitingNotice } from "./arrival.jsx";
import { countsOf, ownBelongings } from "./belongings.js";
import { DevicesPicture } from "./DevicesPicture.jsx";
import { FileForm } from "./FileForm.jsx";
import { givenCode } from "./given_code.js";
import { PlayerCard } from "./PlayerCard.jsx";
import { ReceiveForm } from "./ReceiveForm.jsx";
import { SendForm } from "./SendForm.jsx";
import { useArrival } from "./use_arrival.js";
import "./MePage.css";

/** The table or party at which someone found that they were only watching. */
const wayBack = () =>
  /[?&]back=([tp]\/[A-Z0-9]+)(&|$)/.exec(location.search.replace(/%2f/i, "/"))?.[1];

/** Where a person takes what is theirs to another device, or brings it to this one. */
export function MePage() {
  const code = givenCode();
  const arrival = useArrival(() => {
    const game = wayBack();
    if (game) go(game, { replace: true });
  });
  useAddress(ME_PATH);
  const { stage, waiting } = arrival;
  const own = ownBelongings();

  if (stage.startsWith("kept") && !code) {
    return (
      <Page title={t("me.title")}>
        <Arrived belongings={own} lasts={stage === "kept"} />
      </Page>
    );
  }
  if (waiting && stage === "asking") {
    return (
      <Page title={t("me.title")}>
        <ReplaceQuestion
          ours={own}
          theirs={waiting}
          onYes={() => arrival.accept(waiting)}
          onNo={arrival.putOff}
        />
      </Page>
    );
  }

  const isSomeone = Boolean(own.name || streak()) || Object.values(countsOf(own)).some(Boolean);
  const isSending = isSomeone && !code && !wayBack();
  const sending = <SendForm leads={isSending} />;
  const receiving = (
    <ReceiveForm key={code} given={code} leads={!isSending} onArrive={arrival.arrive} />
  );
  return (
    <Page title={t("me.title")}>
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
    </Page>
  );
}
