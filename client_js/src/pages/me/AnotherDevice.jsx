/** @import { Me } from "../../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { keyPath } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { LinkField, OnlyHere, QrCode, siteAddress } from "../../parts/invite/link.jsx";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card, Notice } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { useTicks } from "../../ui/timers.js";
import { explain } from "./explain.js";
import "../../parts/invite/Invite.css";

const ASK_EVERY_MS = 2000;

/**
 * A key that works once. `until` is by this device's clock, and `devices` were signed in before.
 * @typedef {{key: string, until: number, devices: Me["devices"]}} Offer
 * @typedef {"used" | "over" | "cancelled"} Ending
 */

/** @type {(me: Me, before: Me["devices"]) => boolean} */
const hasNewDevice = (me, before) =>
  me.devices.some(({ device }) => !before.some((known) => known.device === device));

/** @param {{offer: Offer, onEnd: (ending: Ending) => void}} props */
function ShownKey({ offer: { key, until, devices }, onEnd }) {
  useTicks();
  const seconds = Math.max(0, Math.ceil((until - Date.now()) / 1000));
  const now = usePolled(key, () => api("GET /api/me", {}), { pause: () => ASK_EVERY_MS });
  const isOver = now?.open_keys === 0 || seconds === 0;
  useEffect(() => {
    if (isOver) onEnd(now && hasNewDevice(now, devices) ? "used" : "over");
  }, [isOver]);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <>
      <p>{rich("me.another.how", { address: <b translate={false}>{siteAddress()}</b> })}</p>
      <QrCode path={keyPath(key)} alt={t("me.another.qr")} />
      <p class="invite-code">
        <b translate={false}>{key}</b>
        <small>{t("me.another.left", { time })}</small>
      </p>
      <p class="soft">{t("key.private")}</p>
      <LinkField label={t("me.another.link")} link={publicUrl(keyPath(key))} />
      <OnlyHere />
    </>
  );
}

/**
 * Offers a key that signs one more device in, and says what became of it.
 * @param {{me: Me, onChange: () => void}} props
 */
export function AnotherDevice({ me, onChange }) {
  const [{ offer, ending }, setState] = useState(
    /** @type {{offer?: Offer, ending?: Ending}} */ ({}),
  );
  const { run, busy, problem } = useAction((/** @type {typeof show} */ act) => act(), { explain });

  /** @param {Ending} how */
  function end(how) {
    setState({ ending: how });
    onChange();
  }

  async function show() {
    // With only one key open, the count of open keys says when this one is spent.
    const cancelled = await api("DELETE /api/me/keys", {});
    if (cancelled.refusal) return cancelled.refusal;
    const { answer, refusal } = await api("POST /api/me/keys", { body: {} });
    if (refusal) return refusal;
    const until = Date.now() + (answer.seconds ?? 0) * 1000;
    setState({ offer: { key: answer.key, until, devices: me.devices } });
  }

  async function cancel() {
    const cancelled = await api("DELETE /api/me/keys", {});
    if (cancelled.refusal) return cancelled.refusal;
    // It would be false comfort to call a key cancelled that someone has just used.
    const { answer, refusal } = await api("GET /api/me", {});
    if (refusal) return refusal;
    end(hasNewDevice(answer, (offer ?? me).devices) ? "used" : "cancelled");
  }

  const isLeftOpen = !offer && !ending && me.open_keys > 0;
  return (
    <Card heading={t("me.another")}>
      {offer ? <ShownKey offer={offer} onEnd={end} /> : <p class="soft">{t("me.another.about")}</p>}
      {ending && <Notice text={t(`me.another.${ending}`)} />}
      {isLeftOpen && <Notice text={t("me.another.open")} />}
      <div class="button-row">
        {!offer && (
          <Button
            label={t("me.another.show")}
            look="primary"
            busy={busy}
            onClick={() => run(show)}
          />
        )}
        {(offer || isLeftOpen) && (
          <Button label={t("me.another.cancel")} busy={busy} onClick={() => run(cancel)} />
        )}
      </div>
      <Problem text={problem} />
    </Card>
  );
}
