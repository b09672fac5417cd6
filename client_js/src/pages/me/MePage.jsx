/** @import { Arrival } from "./membership.js" */
import { useEffect, useState } from "preact/hooks";
import { keyInLink } from "../../client/codes.js";
import { ME_PATH, SIGN_IN } from "../../client/links.js";
import { usePeople } from "../../client/storage/people.js";
import { Page } from "../../parts/frame/Page.jsx";
import { giveKey, givenKey } from "../../parts/keys/given_key.js";
import { noteAnswered } from "../../parts/person/use_who.js";
import { go, useAddress } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Greeting } from "./Greeting.jsx";
import { landingOf, wayBack } from "./landing.js";
import { Farewell } from "./leaving.jsx";
import { OwnPage } from "./OwnPage.jsx";
import { mayBeCard, ScannedCard } from "./ScannedCard.jsx";
import { SignIn } from "./SignIn.jsx";
import "./MePage.css";

/** People copy addresses, and browsers remember them. */
function takeKeyFromAddress() {
  const key = keyInLink(ME_PATH + location.hash);
  if (key === null) return;
  giveKey({ key, isFromLink: true });
  history.replaceState(null, "", location.pathname + location.search + SIGN_IN);
}

/** A person's own page, and the way to sign in. */
export function MePage() {
  takeKeyFromAddress();
  useAddress(ME_PATH);
  const { current } = usePeople();
  const [isBusy, setBusy] = useState(false);
  const [arrival, setArrival] = useState(/** @type {Arrival | null} */ (null));
  const [farewell, setFarewell] = useState("");
  const isAsked = location.hash === SIGN_IN || Boolean(wayBack());

  // A link from this page to itself, such as "My page", doesn't start it afresh.
  useEffect(() => {
    const moveOn = () => setFarewell("");
    addEventListener("popstate", moveOn);
    return () => removeEventListener("popstate", moveOn);
  }, []);

  /** @param {string} path */
  function leave(path) {
    setArrival(null);
    noteAnswered();
    go(path, { replace: true });
  }

  /** @type {(arrived: Arrival, mustGreet: boolean) => Promise<void>} */
  async function arrive(arrived, mustGreet) {
    // Someone on a roster is greeted by their animal, on the page that they land on.
    const greets = !arrived.me.roster && (mustGreet || arrived.twin);
    const path = greets ? null : await landingOf(arrived.me);
    giveKey(null);
    if (path === null) setArrival(arrived);
    else leave(path);
  }

  function content() {
    if (arrival && !givenKey()) return <Greeting arrival={arrival} onLeave={leave} />;
    if (farewell) return <Farewell text={farewell} />;
    // Signing in changes who is current before it is over, and its form must stay until then.
    if (isAsked || isBusy || !current.player) {
      const given = givenKey();
      const form = <SignIn given={given} isAsked={isAsked} onBusy={setBusy} onArrive={arrive} />;
      if (!mayBeCard(given)) return form;
      return (
        <ScannedCard key={given.key} given={given} onArrive={(child) => arrive(child, false)}>
          {form}
        </ScannedCard>
      );
    }
    return <OwnPage key={current.secret} person={current} onGone={setFarewell} />;
  }

  return (
    <Page title={t(isAsked ? "me.sign_in" : "me.title")}>
      <div class="me-page stack">{content()}</div>
    </Page>
  );
}
