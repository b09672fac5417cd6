"""Games at a real box: the pads on which owners keep score, and the results that they enter."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.keeping_out import without_entry
from shutbox.lobbies.rules.results import Earner, Result, finishers
from shutbox.lobbies.rules.standings import league_names
from shutbox.lobbies.rules.state import Draft, given_name, made_up_name, player_now
from shutbox.names.text import clean_name, clean_title
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Pad, PadChoices, PadLine, RealResult, RealScore

MAX_PADS = 10
MAX_PAD_ID = 64


def enter(draft: Draft, real: RealResult, code: str, luck: Random) -> None:
    """`code` is the same for the same `id`."""
    if code in draft.state.real_codes:
        return
    if len(real.players) < 2:
        raise Refusal("bad_message", "A result needs two or more players.")
    names, title = _named(draft, real.players, luck), _title(real.title)
    best = min(each.total for each in real.players)
    earners = [
        Earner(player, name, (-each.total,), each.total == best, each.total)
        for (player, name), each in zip(names.items(), real.players, strict=True)
    ]
    made_up = tuple(p for p, name in names.items() if name == made_up_name(draft.state, p).name)
    draft.enter(Result(code, "real_box", title, draft.now, finishers(earners), made_up))
    if code not in draft.state.real_codes:  # The league has just seen a later result.
        raise Refusal("stale", "The league could not take that result just now. Try again.")
    discard(draft, real.id)


def keep_score(draft: Draft, id: str, code: str, chosen: PadChoices, luck: Random) -> None:
    """The same pad may be sent again, in case the answer was lost."""
    state, old = draft.state, draft.state.pads.get(id)
    if len(id) > MAX_PAD_ID:
        raise Refusal("bad_message", f"A pad's id can have up to {MAX_PAD_ID} characters.")
    if code in state.real_codes:
        raise Refusal("wrong_phase", "That pad's result is in the league already.")
    if any(len(line.scores) > chosen.rounds for line in chosen.players):
        raise Refusal("bad_message", f"A player has more than {chosen.rounds} scores.")
    names = _named(draft, chosen.players, luck)
    lines = tuple(
        PadLine(player, line.scores, name)
        for (player, name), line in zip(names.items(), chosen.players, strict=True)
    )
    new = Pad(id, _title(chosen.title), chosen.rounds, lines, chosen.version + 1, draft.now)
    if old and old == replace(new, changed_at=old.changed_at):
        return
    if chosen.version != (old.version if old else 0):
        raise Refusal("stale", "This pad has been changed or thrown away on another device.")
    if not old and len(state.pads) >= MAX_PADS:
        message = f"A lobby can have {MAX_PADS} pads. Finish one, or throw one away."
        raise Refusal("not_allowed", message, "too_many_pads")
    draft.set(pads=state.pads | {id: new})


def discard(draft: Draft, id: str) -> None:
    draft.set(pads=without_entry(draft.state.pads, id))


def pads_after(pads: Mapping[str, Pad], moves: Mapping[str, str | None]) -> dict[str, Pad]:
    """These players are now others, or with None are erased. A person keeps their first line."""

    def after(pad: Pad) -> Pad:
        if not any(line.player in moves for line in pad.players):
            return pad
        lines: dict[str, PadLine] = {}
        for line in pad.players:
            if player := moves.get(line.player, line.player):
                lines.setdefault(player, replace(line, player=player))
        return replace(pad, players=tuple(lines.values()), version=pad.version + 1)

    return {id: after(pad) for id, pad in pads.items()}


def _named(draft: Draft, entries: Sequence[RealScore | PadLine], luck: Random) -> dict[str, str]:
    """Each entry's player and name. An owner who plays becomes a member, as at any other game."""
    known, names = league_names(draft.state), dict[str, str]()
    for number, each in enumerate(entries, 1):
        if not door.belongs(draft.state, player := player_now(draft.state, each.player)):
            message = f"Player {number} is not a member of this lobby."
            raise Refusal("not_allowed", message, "no_member")
        if player in names:
            raise Refusal("bad_message", f"Player {number} is in the list twice.")
        door.add_member(draft, player, luck)
        made_up = made_up_name(draft.state, player).name
        if given := given_name(draft.state, player):
            names[player] = given.name
        elif known.get(player, made_up) != made_up:
            names[player] = known[player]
        else:
            names[player] = clean_name(each.name) if each.name.strip() else made_up
    return names


def _title(typed: str) -> str:
    return typed.strip() and clean_title(typed)
