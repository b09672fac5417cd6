import { currentPerson } from "../../client/storage/people.js";
import { NameForm } from "../../ui/NameForm.jsx";
import { number, t } from "../../ui/text/translate.js";
import { getReady } from "../person/admission.js";
import { waitingNumber } from "./use_lobby.js";
import "../invite/Invite.css";

/**
 * The number and the name by which owners know someone who waits at a locked door.
 * @param {{you: string, told?: string, onName: (name: string) => void}} props
 */
export function WaitingAtDoor({ you, told, onName }) {
  const person = currentPerson();

  /** @param {string} name Someone who has a name keeps it, whatever they tell the owners. */
  const tell = async (name) => (await getReady(person, person.name || name)) ?? onName(name);

  return (
    <>
      <p class="invite-code">
        <small>{t("door.number")}</small> <b>{number(waitingNumber(you))}</b>
      </p>
      {told ? (
        <p role="status">{t("door.told", { name: told })}</p>
      ) : (
        <NameForm
          label={t("door.name")}
          action={t("door.tell")}
          initial={person.name}
          onName={tell}
        />
      )}
    </>
  );
}
