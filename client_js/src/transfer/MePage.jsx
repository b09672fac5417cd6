import { Page } from "../frame/Page.jsx";
import { ME_PATH } from "../links.js";
import { streak } from "../storage/daily.js";
import { t } from "../text/translate.js";
import { go, useAddress } from "../ui/navigation.js";
import { Arrived } from "./Arrived.jsx";
import { countsOf, ownBelongings } from "./belongings.js";
import { FileCard } from "./FileCard.jsx";
import { givenCode } from "./given_code.js";
import { PlayerCard } from "./PlayerCard.jsx";
import { ReceiveCard } from "./ReceiveCard.jsx";
import { ReplaceQuestion } from "./ReplaceQuestion.jsx";
import { SendCard } from "./SendCard.jsx";
import { useArrival } from "./use_arrival.js";
import { WaitingNotice } from "./WaitingNotice.jsx";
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
  const cards = [
    <SendCard key="send" leads={isSending} />,
    <ReceiveCard
      key={`receive ${code}`}
      given={code}
      leads={!isSending}
      onArrive={arrival.arrive}
    />,
  ];
  return (
    <Page title={t("me.title")}>
      <div class="me stack">
        {waiting && (
          <WaitingNotice theirs={waiting} onLook={arrival.askAgain} onDiscard={arrival.discard} />
        )}
        {isSending && <PlayerCard caption={t("me.here")} belongings={own} streak={streak()} />}
        <div class="columns">{isSending ? cards : cards.reverse()}</div>
        <FileCard onArrive={arrival.arrive} />
      </div>
    </Page>
  );
}
