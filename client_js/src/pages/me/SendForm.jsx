import { Button } from "../../ui/Button.jsx";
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
      <Button
        label={t(offer ? "me.send.withdraw" : "me.send.make")}
        look={leads && !offer && ending !== "taken" ? "primary" : ""}
        busy={isBusy}
        onClick={offer ? withdraw : make}
      />
      <Problem text={problem ? t(`me.problem.${problem}`) : ""} />
    </section>
  );
}
