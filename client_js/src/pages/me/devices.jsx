// A person's devices, and the other people on this one.
/** @import { Device, Me } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */

import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { ME_PATH, SIGN_IN } from "../../client/links.js";
import { isLooker, people } from "../../client/storage/people.js";
import { ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Problem } from "../../ui/forms.jsx";
import { dateAndTime, t } from "../../ui/text/translate.js";
import { explain } from "./explain.js";
import { Someone } from "./PersonCard.jsx";
import { SameQuestion } from "./SameQuestion.jsx";

/** @param {Device} device */
const iconOf = ({ system }) => (/iPhone|iPad|Android/.test(system) ? "📱" : "💻");

/** @param {{me: Me, onChange: () => void, onForget: () => void}} props */
export function Devices({ me, onChange, onForget }) {
  /** @param {string} device */
  async function signOut(device) {
    const { refusal } = await api("DELETE /api/me/devices/{device}", { device });
    onChange();
    return refusal?.code === "not_found" ? undefined : refusal;
  }

  const { run, problem } = useAction(signOut, { explain, overlaps: true });
  const devices = [...me.devices].sort((a, b) => Number(b.current) - Number(a.current));
  return (
    <Card heading={t("me.devices")}>
      <ul class="me-rows">
        {devices.map((it) => (
          <li key={it.device}>
            <Emoji of={iconOf(it)} />
            <span class="me-about">
              <b>{it.system || t("me.device")}</b>
              <small class="soft">
                {it.current
                  ? t("me.device.this")
                  : t("me.device.used", { time: dateAndTime(it.used_at) })}
              </small>
            </span>
            {it.current ? (
              <Button label={t("me.forget")} onClick={onForget} />
            ) : (
              <ConfirmButton
                action={t("me.device.out")}
                warning={t("me.device.out.sure")}
                onYes={() => run(it.device)}
              />
            )}
          </li>
        ))}
      </ul>
      <Problem text={problem} />
    </Card>
  );
}

/** @param {{person: LocalPerson}} props */
export function Housemates({ person }) {
  const [asked, setAsked] = useState("");
  const others = people().filter((one) => one.secret !== person.secret && !isLooker(one));

  /** @param {LocalPerson} other */
  const row = (other) =>
    asked === other.secret ? (
      <SameQuestion person={person} other={other} onAnswered={() => setAsked("")} />
    ) : (
      <>
        <b class="me-about">
          <Someone person={other} />
        </b>
        <Button label={t("me.others.same")} onClick={() => setAsked(other.secret)} />
      </>
    );

  return (
    <Card heading={t("me.others")}>
      {others.length > 0 && (
        <ul class="me-rows">
          {others.map((other) => (
            <li key={other.secret}>{row(other)}</li>
          ))}
        </ul>
      )}
      <LinkButton to={ME_PATH + SIGN_IN} label={t("me.others.add")} />
    </Card>
  );
}
