"""A party from its first roll to its last, in steps that everyone shares."""

from collections import Counter

from msgspec.structs import replace

from shutbox.box.rules import Move, box_of, score, starting_box, tiles_of
from shutbox.parties.rules import clock, standings
from shutbox.parties.rules.state import Draft, Path, Played, is_asking, is_go, seated
from shutbox.parties.rules.turns import count_step, cut_off, options_of, take_choices
from shutbox_protocol import dice as fair_dice
from shutbox_protocol.parties import events
from shutbox_protocol.parties.party import PartyPlayer, Share, Stage


def begin(draft: Draft) -> None:
    party = draft.party
    salt = ",".join(draft.hidden.tallies[seat].entropy for seat, _ in seated(party))
    # Every go at a challenge has the same dice, so its player adds no entropy.
    draft.show(phase="playing", salt="" if is_go(party) else salt)
    draft.announce(
        events.PartyStarted(party.rules, party.dice, draft.party.salt or "", party.practise)
    )
    _begin_round(draft)
    advance(draft)


def advance(draft: Draft) -> None:
    """End each stage that has nothing left to wait for."""
    while draft.party.phase == "playing":
        clock.set_deadline(draft)
        due = clock.due_time(draft.state, draft.given.pause_ms)
        has_all_answers = is_asking(draft.party) and not draft.pending.waiting
        if draft.hidden.stopped_at or not (has_all_answers or (due and due <= draft.now)):
            return
        end_stage(draft)


def end_stage(draft: Draft) -> None:
    party = draft.party
    if party.stage == "roll":
        _roll(draft)
    elif party.stage == "close":
        _close(draft)
    elif any(player.status == "in" for _, player in seated(party)):
        _begin_step(draft, "roll")
    elif party.stage == "shown":
        standings.end_round(draft)
        if party.round == party.rules.rounds:
            finish(draft)
        else:
            _begin_stage(draft, "round_over")
    else:
        _begin_round(draft)


def finish(draft: Draft, *, has_winners: bool = True) -> None:
    """End the party. The current round counts if every box in it has ended."""
    statuses = {player.status for _, player in seated(draft.party)}
    if len(draft.hidden.worsts) < draft.party.round and statuses and "in" not in statuses:
        standings.end_round(draft)
    count_step(draft)
    cut_off(draft)
    draft.hide(finished_at=draft.now)
    if is_decided := has_winners and bool(draft.hidden.worsts):
        draft.hide(ended_at=draft.now)
    winners = tuple(seat for seat, each in seated(draft.party) if each.place == 1 and is_decided)
    seed = draft.hidden.seed.hex()
    draft.show(phase="finished", stage=None, paused=False, deadline=None, host_away=False)
    draft.show(winners=winners, seed=seed)
    draft.clear_pending()
    draft.announce(events.PartyEnded(winners, seed))


def update_waiting(draft: Draft) -> None:
    """Work out whom this step waits for, as it begins or when someone comes or goes."""
    party, pending = draft.party, draft.pending
    waiting = (
        seat
        for seat, player in seated(party)
        if not player.away and seat not in pending.answers and any(options_of(party, player))
    )
    draft.wait_for(frozenset(waiting))


def _begin_round(draft: Draft) -> None:
    tiles = tiles_of(starting_box(draft.rules))
    players = tuple(
        player and replace(player, status="in", open=tiles, score=None)
        for player in draft.party.players
    )
    draft.show(round=draft.party.round + 1, players=players)
    draft.hide(rolls=0)
    seats = tuple(seat for seat, _ in seated(draft.party))
    draft.announce(events.RoundBegan(draft.party.round, seats))
    _begin_step(draft, "roll")


def _begin_step(draft: Draft, stage: Stage) -> None:
    draft.show(step=draft.party.step + 1, split=())
    if stage == "roll":
        players = tuple(
            replace(player, dice=None) if player and player.status == "in" else player
            for player in draft.party.players
        )
        draft.show(roll=None, players=players)
    _begin_stage(draft, stage)
    update_waiting(draft)


def _begin_stage(draft: Draft, stage: Stage) -> None:
    draft.show(stage=stage)
    draft.hide(clock_from=draft.now)
    draft.clear_pending()


def _roll(draft: Draft) -> None:
    choices, number = take_choices(draft), draft.hidden.rolls + 1
    party, players, rolls = draft.party, list(draft.party.players), []

    def dice_of(seat: int | None) -> tuple[int, ...]:
        seed, salt = draft.hidden.seed, party.salt or ""
        return fair_dice.party_roll(seed, salt, party.round, number, seat, party.practise)

    shared = dice_of(None) if party.dice == "same" else None
    for seat, player in seated(party):
        if player.status == "in":
            count, by = choices.get(seat, (2, "player"))
            assert isinstance(count, int)
            dice = (shared or dice_of(seat))[:count]
            players[seat] = replace(player, dice=dice)
            rolls.append(events.SeatRoll(seat, dice, by))
    draft.show(players=tuple(players), roll=shared)
    draft.hide(rolls=number)
    draft.announce(events.AllRolled(party.step, party.round, number, tuple(rolls)))
    _begin_step(draft, "close")


def _close(draft: Draft) -> None:
    count_step(draft)
    choices = take_choices(draft)
    party, players, moves = draft.party, list(draft.party.players), []
    split: Counter[Move] = Counter()
    for seat, player in seated(party):
        if player.status == "in":
            tiles, by = choices.get(seat, ((), "player"))
            assert isinstance(tiles, tuple)
            players[seat] = _after_closing(draft, player, tiles)
            split[tiles] += 1
            if (path := draft.hidden.path) is not None:
                draft.hide(path=_with_step(path, party.round, Played(player.dice or (), tiles)))
            if tiles:
                moves.append(events.SeatMove(seat, tiles, by))
    shares = tuple(Share(tiles, count) for tiles, count in split.most_common())
    draft.show(players=tuple(players), split=shares)
    draft.hide(last_step=party.step)
    draft.announce(events.AllClosed(party.step, tuple(moves)))
    _begin_stage(draft, "shown")
    if not moves:
        clock.show_dice_longer(draft)


def _with_step(path: Path, round: int, step: Played) -> Path:
    turn = path[round - 1] if len(path) == round else ()
    return (*path[: round - 1], (*turn, step))


def _after_closing(draft: Draft, player: PartyPlayer, tiles: Move) -> PartyPlayer:
    box = box_of(player.open) - box_of(tiles)
    if not tiles:
        return replace(player, status="out", score=score(draft.rules, box))
    if not box:
        return replace(player, status="shut", open=(), score=0)
    return replace(player, open=tiles_of(box))
