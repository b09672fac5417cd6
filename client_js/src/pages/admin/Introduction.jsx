import { usePeople } from "../../client/storage/people.js";
import { LastingKey } from "../../parts/keys/LastingKey.jsx";
import { unsavedKey } from "../../parts/keys/lasting_key.js";
import { RealNameForm } from "../../parts/person/RealNameForm.jsx";
import { useMe } from "../../parts/person/use_me.js";
import { Card } from "../../ui/cards.jsx";
import { t } from "../../ui/text/translate.js";

/** Asks an admin or an invited host for a name and to make a lasting key, until they have both. */
export function Introduction() {
  const { name } = usePeople().current;
  const { key } = unsavedKey();
  const me = useMe({ version: key });
  const showsKey = key || (me && !me.has_lasting_key);
  if (name && !showsKey) return null;
  return (
    <Card heading={t("key.first")}>
      {!name && <RealNameForm />}
      {showsKey && <LastingKey me={me} about={t("gate.key")} />}
    </Card>
  );
}
