import { useState } from "preact/hooks";
import { waitingNumber } from "../joining/waiting_number.js";
import { storedName } from "../storage/identity.js";
import { number, t } from "../text/translate.js";
import { NameForm } from "../ui/NameForm.jsx";
import "../invite/Invite.css";

/**
 * How someone who waits at a locked door is known at the desk.
 * @param {{you: string, onName: (name: string) => void}} props
 */
export function AtTheDoor({ you, onName }) {
  const [told, setTold] = useState("");

  /** @param {string} name */
  async function tell(name) {
    onName(name);
    setTold(name);
    return "";
  }

  return (
    <>
      <p class="invite-code">
        <small>{t("club.door.number")}</small> <b>{number(waitingNumber(you))}</b>
      </p>
      {told ? (
        <p role="status">{t("club.door.told", { name: told })}</p>
      ) : (
        <NameForm
          label={t("club.door.name")}
          action={t("club.door.tell")}
          initial={storedName.read()}
          onName={tell}
        />
      )}
    </>
  );
}
