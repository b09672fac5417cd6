import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { ShownCode } from "./ShownCode.jsx";
import { useOffer } from "./use_offer.js";

/** @param {{leads: boolean}} props */
export function SendForm({ leads }) {
  const { offer, ending, problem, isBusy, make, withdraw } = useOffer();
  return (
    <section class="stack">
      <h2>{t("me.send")}</h2>
      <div class="stack" aria-live="polite">
        {offer ? (
          <ShownCode offer={offer} />
        ) : (
          <p class={ending ? "notice" : "soft"}>
            {t(ending ? `me.ending.${ending}` : "me.send.about")}
          </p>
        )}
      </div>
      <button
        type="button"
        class={leads && !offer && ending !== "taken" ? "button primary" : "button"}
        aria-disabled={isBusy}
        onClick={offer ? withdraw : make}
      >
        {t(offer ? "me.send.withdraw" : "me.send.make")}
      </button>
      <Problem text={problem ? t(`me.problem.${problem}`) : ""} />
    </section>
  );
}
