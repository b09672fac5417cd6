import { useState } from "preact/hooks";
import { ActionButton, useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { useAnswer } from "./asking.jsx";
import { ItemCards } from "./ItemCards.jsx";
import { useBlocks } from "./use_blocks.jsx";
import { nameOrNone, Who } from "./Who.jsx";

/** The lobbies that an admin can still bring back, if there are any. */
export function RemovedLobbies() {
  const removed = useAnswer("GET /api/admin/removed", {});
  const { items = [], more } = removed.answer ?? {};
  if (!items.length && !removed.refusal) return null;
  return (
    <Card heading={t("blocks.removed.heading")}>
      <Awaited {...removed} />
      <ItemCards items={items} />
      {more && <p class="soft">{t("blocks.removed.more")}</p>}
    </Card>
  );
}

/** Who is kept out of the public games, and a way to add an IP address. */
export function Blocks() {
  const { blocks, setBlocked } = useBlocks();
  const [typed, setTyped] = useState("");
  const { run, problem } = useAction(setBlocked);
  const { players = [], makers = [], own_maker } = blocks.answer ?? {};
  const rows = [
    ...players.map(({ player, name }) => [player, "🙂", nameOrNone(name)]),
    ...makers.map((maker) => [maker, "🌐", t("blocks.address")]),
  ];

  /** @param {boolean} isBlocked */
  const send = async (isBlocked) => (await run(typed, isBlocked)) && setTyped("");

  return (
    <Card heading={t("blocks.heading")}>
      <p class="soft">{t("blocks.about")}</p>
      <Awaited {...blocks} />
      {blocks.answer && !rows.length && <p>{t("blocks.none")}</p>}
      {rows.length > 0 && (
        <ul class="admin-rows">
          {rows.map(([who, emoji, name]) => (
            <li key={who}>
              <div>
                <Emoji of={emoji} /> <Who id={who} name={name} />
                {who === own_maker && <div class="problem">{t("blocks.own")}</div>}
              </div>
              <ActionButton label={t("blocks.unblock")} action={() => setBlocked(who, false)} />
            </li>
          ))}
        </ul>
      )}
      <Form class="stack" onSubmit={() => send(true)}>
        <TextField label={t("blocks.typed")} value={typed} onChange={setTyped} dir="ltr" />
        <small class="soft">{t("blocks.shared")}</small>
        <div class="button-row">
          <Button type="submit" label={t("blocks.block")} />
          <Button label={t("blocks.unblock")} onClick={() => send(false)} />
        </div>
      </Form>
      <Problem text={problem} />
    </Card>
  );
}
