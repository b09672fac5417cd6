/** @import { Reply } from "../../client/api.js" */
/** @import { Item, Refusal, Someone } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { lobbyPath } from "../../client/links.js";
import { UNDO_DAYS } from "../../client/protocol.js";
import { ActionButton, ConfirmButton, useAction } from "../../ui/actions.jsx";
import { Notice } from "../../ui/cards.jsx";
import { Problem, Select } from "../../ui/forms.jsx";
import { isolated } from "../../ui/text/names.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useDeed } from "./asking.jsx";
import { KeyLink } from "./KeyLink.jsx";
import { useBlocks } from "./use_blocks.jsx";
import { nameOrNone, shortId } from "./Who.jsx";

/** @typedef {{item: Item, reported?: string}} Props `reported` is the player whom a report is about. */

/**
 * @param {Refusal} refusal
 * @param {string} ifMissing
 */
function explain(refusal, ifMissing) {
  if (refusal.reason === "is_admin") return t("act.is_admin");
  if (refusal.reason === "last_owner") {
    return t("act.last_owner", { names: isolated(refusal.message.replace(/^.*?: /, "")) });
  }
  return refusal.code === "not_found" ? ifMissing : refusalText(refusal);
}

/**
 * A button that says what will happen, and then asks the server.
 * @param {{action: string, warning: string, ask: () => Promise<Reply<unknown>>,
 *   onDone?: () => void, ifMissing?: string}} props
 */
function Removal({ ask, onDone, ifMissing = t("act.gone"), ...words }) {
  const { run, busy, problem } = useAction(async () => (await ask()).refusal ?? onDone?.(), {
    explain: (refusal) => explain(refusal, ifMissing),
  });
  return (
    <>
      <ConfirmButton {...words} yes={words.action} look="danger" busy={busy} onYes={run} />
      <Problem text={problem} />
    </>
  );
}

/** @param {Props} props */
function LobbyActions({ item: { id: name, is_removed } }) {
  const deed = useDeed();
  if (!is_removed) {
    return (
      <>
        <Removal
          action={t("act.lobby")}
          warning={t("act.lobby.sure", { days: UNDO_DAYS })}
          ask={() => deed("DELETE /api/admin/lobbies/{name}", { name })}
        />
        <KeyLink
          label={t("staff.offer")}
          about={t("staff.offer.about", { name: isolated(name) })}
          pathTo={(key) => `${lobbyPath(name, "host")}#key=${key}`}
          create={() => api("POST /api/admin/lobbies/{name}/invitations", { name })}
        />
      </>
    );
  }

  async function restore() {
    const { refusal } = await deed("POST /api/admin/lobbies/{name}/restore", { name });
    return refusal && (() => explain(refusal, t("act.gone")));
  }

  return (
    <>
      <ActionButton label={t("act.restore")} look="primary" action={restore} />
      <Removal
        key="erase"
        action={t("act.erase")}
        warning={t("act.erase.sure")}
        ask={() => deed("DELETE /api/admin/lobbies/{name}/hold", { name })}
      />
    </>
  );
}

/** @param {{maker: string}} props */
function MakerAction({ maker }) {
  const { blocks, isBlocked, setBlocked } = useBlocks();
  const { run, problem } = useAction(() => setBlocked(maker, true));
  if (isBlocked(maker)) {
    const unblock = () => setBlocked(maker, false);
    return <ActionButton label={t("blocks.unblock_maker")} action={unblock} />;
  }
  const warning = `${maker === blocks.answer?.own_maker ? t("blocks.own") : ""} ${t("blocks.shared")}`;
  return (
    <>
      <ConfirmButton action={t("blocks.block_maker")} warning={warning} onYes={run} />
      <Problem text={problem} />
    </>
  );
}

/** @param {Someone} props */
function PersonActions({ player, name }) {
  const deed = useDeed();
  const { isBlocked, setBlocked } = useBlocks();
  const [isErased, setErased] = useState(false);
  if (isErased) return <Notice text={t("act.person.done")} />;
  const warning = t("act.person.sure", { name: isolated(nameOrNone(name)) });

  return (
    <div class="button-row">
      <ActionButton
        label={t(isBlocked(player) ? "blocks.unblock" : "blocks.block")}
        action={() => setBlocked(player, !isBlocked(player))}
      />
      <Removal
        action={t("act.person")}
        warning={isBlocked(player) ? `${warning} ${t("act.person.blocked")}` : warning}
        ask={() => deed("DELETE /api/admin/people/{player}", { player })}
        onDone={() => setErased(true)}
        ifMissing={t("act.not_kept")}
      />
    </div>
  );
}

/** @param {Props} props A list to pick from keeps a party of 200 short. */
function PeopleActions({ item: { kind, title, host, people = [] }, reported }) {
  const names = new Map(host ? [[host, ""]] : []);
  for (const { player, name } of people) names.set(player, name);
  // A game's host may be a stand-in, who has done nothing.
  const isClear = kind === "lobby" || names.size === 1;
  const first = [...names].find(([each]) => (reported ? each === reported : isClear));
  const [[player, lastName], setPicked] = useState(first ?? ["", ""]);
  // Whoever was picked stays picked if they leave, or the buttons would turn to someone else.
  const name = names.get(player) || lastName;
  if (player) names.set(player, name);
  if (!names.size) return null;

  /** @param {string} each */
  function text(each) {
    if (!each) return t("act.choose");
    const name = `${isolated(nameOrNone(names.get(each)))} · ${shortId(each)}`;
    return each === host ? t("act.host", { name }) : name;
  }

  return (
    <>
      <Select
        label={t("act.who")}
        value={player}
        choices={["", ...names.keys()]}
        text={text}
        onChange={(each) => setPicked([each, names.get(each) ?? ""])}
      />
      {title && (kind === "table" || kind === "party") && <p class="soft">{t("act.title")}</p>}
      {player && <PersonActions key={player} player={player} name={name} />}
    </>
  );
}

/**
 * What an admin can do to a game, a lobby or a person.
 * @param {Props} props
 */
export function ItemActions({ item, reported }) {
  const deed = useDeed();
  const { kind, id, title, maker } = item;
  if (kind === "person") return <PersonActions player={id} name={title} />;
  return (
    <div class="item-actions stack">
      <div class="button-row">
        {kind === "lobby" ? (
          <LobbyActions item={item} />
        ) : (
          <Removal
            action={t("act.game")}
            warning={t(kind === "challenge" ? "act.challenge.sure" : "act.game.sure")}
            ask={() => deed("DELETE /api/admin/games/{code}", { code: id })}
          />
        )}
        {maker && <MakerAction maker={maker} />}
      </div>
      <PeopleActions item={item} reported={reported} />
    </div>
  );
}
