"""What a step asks of each player, and what their answers come to when it ends."""

from functools import lru_cache

from msgspec.structs import replace

from shutbox.box.moves import Choice, any_choice
from shutbox.box.rules import Dice, Move, box_of, dice_counts, legal_moves, tiles_of
from shutbox.parties.rules.state import Draft, Hidden, State, rules_of, seated
from shutbox.progress.rules.sums import NO_ANSWERS
from shutbox_protocol.events import By, WentAway
from shutbox_protocol.parties.party import Party, PartyPlayer, PartyRules
from shutbox_protocol.table import Turn

MISSES_UNTIL_AWAY = 2
_CACHED_POSITIONS = 4096


def options_of(party: Party, player: PartyPlayer) -> tuple[tuple[int, ...], tuple[Move, ...]]:
    """The player's options at this step: numbers of dice, and moves. Both may be empty."""
    if player.status == "in":
        if party.stage == "close" and player.dice:
            return (), _moves(party.rules, player.open, player.dice)
        if party.stage == "roll":
            counts = dice_counts(rules_of(party.rules), box_of(player.open))
            return counts if len(counts) > 1 or party.paced else (), ()
    return (), ()


def turn_of(party: Party, seat: int, *, is_asked: bool) -> Turn:
    player = party.players[seat]
    assert player
    can_roll, moves = options_of(party, player) if is_asked else ((), ())
    box = (player.open, player.dice, can_roll, moves)
    return Turn(party.step, party.round, seat, *box, party.deadline)


def take_choices(draft: Draft) -> dict[int, tuple[Choice, By]]:
    """Every decision of this step. One that is missing is made at random."""
    party, whole_clock = draft.party, draft.party.turn_seconds * 1000
    players, tallies = list(party.players), list(draft.hidden.tallies)
    choices: dict[int, tuple[Choice, By]] = {}
    for seat, player in seated(party):
        tally = tallies[seat]
        if answer := draft.pending.answers.get(seat):
            choices[seat] = answer.choice, "player"
            tally = replace(
                tally, misses=0, made_for_them=None, round_ms=tally.round_ms + answer.ms
            )
            ms = tally.thinking_ms + answer.ms
            tallies[seat] = replace(tally, decisions=tally.decisions + 1, thinking_ms=ms)
        elif any(options := options_of(party, player)):
            choice = any_choice(turn_of(party, seat, is_asked=True), draft.given.luck)
            choices[seat] = choice, "stand_in" if player.away else "clock"
            misses = tally.misses + 1
            tally = replace(tally, misses=misses, made_for_them=(party.step, choice))
            if sum(map(len, options)) > 1 and party.round not in tally.aided:
                tally = replace(tally, aided=(*tally.aided, party.round))
            tallies[seat] = replace(tally, round_ms=tally.round_ms + whole_clock)
            if misses >= MISSES_UNTIL_AWAY and not player.away:
                players[seat] = replace(player, away=True)
                draft.announce(WentAway(seat, "clock"))
    draft.show(players=tuple(players))
    draft.hide(tallies=tuple(tallies))
    return choices


def with_step_counted(state: State) -> Hidden:
    """`Hidden` with this step's answers and wrong tries added to the totals and logs.

    In a pair they count for the one who chose, and an answer passes the go to the other.
    """
    pending, hidden = state.pending, state.hidden
    totals, logs, choosers = dict(hidden.totals), dict(hidden.logs), dict(hidden.choosers)
    were_asked = {*pending.answers, *pending.waiting, *pending.tries}
    for seat, player in seated(state.party):
        if player.dice and seat in were_asked:
            tries, total = pending.tries.get(seat, 0), sum(player.dice)
            asked, wrong = totals.get(total, (0, 0))
            totals[total] = asked + 1, wrong + tries
            chooser = choosers.get(seat, player.player)
            log = logs.get(chooser, NO_ANSWERS).with_picks(total, pending.picks.get(seat, ()))
            if seat in pending.answers:
                log = log.with_answer(total, is_right_first=not tries)
                if chooser != player.player:
                    del choosers[seat]
                elif player.partner:
                    choosers[seat] = player.partner.player
            logs[chooser] = log
    return replace(hidden, totals=totals, logs=logs, choosers=choosers)


def count_step(draft: Draft) -> None:
    counted = with_step_counted(draft.state)
    draft.hide(totals=counted.totals, logs=counted.logs, choosers=counted.choosers)


def cut_off(draft: Draft) -> None:
    """The party ends within this step. Record that those who answered it have made a move."""
    answers, tallies = draft.pending.answers, enumerate(draft.hidden.tallies)
    draft.hide(
        tallies=tuple(replace(t, was_cut_off=True) if n in answers else t for n, t in tallies)
    )


# A step asks this several times for each player: to wait for them, to tell them, and as it ends.
@lru_cache(_CACHED_POSITIONS)
def _moves(rules: PartyRules, open: tuple[int, ...], dice: Dice) -> tuple[Move, ...]:
    return tuple(map(tiles_of, legal_moves(rules_of(rules), box_of(open), dice)))
