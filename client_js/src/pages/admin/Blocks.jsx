import { useState } from "preact/hooks";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { shownName } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { useBlocks } from "./use_blocks.jsx";

const SHORT_ID = 8;

/** Who is kept out of the public games, and a way to add an IP address. */
export function Blocks() {
  const { blocks, setBlocked } = useBlocks();
  const [typed, setTyped] = useState("");
  const { run, problem } = useAction(setBlocked);
  const { players = [], makers = [], own_maker } = blocks ?? {};
  const rows = [
    ...players.map(({ player, name }) => [player, shownName(name) || t("item.nameless")]),
    ...makers.map((maker) => [maker, t("blocks.address")]),
  ];

  /** @param {boolean} isBlocked */
  const send = async (isBlocked) => (await run(typed, isBlocked)) && setTyped("");

  return (
    <Card heading={t("blocks.heading")}>
      <p class="soft">{t("blocks.about")}</p>
      {!rows.length && <p>{t(blocks ? "blocks.none" : "connection.loading")}</p>}
      {rows.length > 0 && (
        <ul class="admin-rows">
          {rows.map(([who, name]) => (
            <li key={who}>
              <div>
                <bdi>{name}</bdi> <small class="soft">{who.slice(0, SHORT_ID)}</small>
                {who === own_maker && <div class="problem">{t("blocks.own")}</div>}
              </div>
              <Button label={t("blocks.unblock")} onClick={() => run(who, false)} />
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
