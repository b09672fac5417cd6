"""What a step's answers come to when it ends, and what they add to each player's tally."""

from msgspec.structs import replace

from shutbox.box.moves import Choice, any_choice
from shutbox.parties.rules.state import Draft, Hidden, State, seated
from shutbox.parties.rules.turns import options_of, turn_of
from shutbox_protocol.events import By, WentAway

MISSES_UNTIL_AWAY = 2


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
        elif any(options_of(party, player)):
            choice = any_choice(turn_of(party, seat, is_asked=True), draft.given.luck)
            choices[seat] = choice, "stand_in" if player.away else "clock"
            misses = tally.misses + 1
            tally = replace(tally, misses=misses, made_for_them=(party.step, choice))
            tallies[seat] = replace(tally, round_ms=tally.round_ms + whole_clock)
            if misses >= MISSES_UNTIL_AWAY and not player.away:
                players[seat] = replace(player, away=True)
                draft.announce(WentAway(seat, "clock"))
    draft.show(players=tuple(players))
    draft.hide(tallies=tuple(tallies))
    return choices


def with_tries(state: State) -> Hidden:
    """The tallies once this step's wrong tries are in them."""
    pending, tallies, totals = state.pending, list(state.hidden.tallies), dict(state.hidden.totals)
    were_asked = {*pending.answers, *pending.waiting, *pending.tries}
    for seat, player in seated(state.party):
        if player.dice and seat in were_asked:
            tries, total, tally = pending.tries.get(seat, 0), sum(player.dice), tallies[seat]
            asked, wrong = totals.get(total, (0, 0))
            totals[total] = asked + 1, wrong + tries
            tallies[seat] = replace(tally, wrong_tries=tally.wrong_tries + tries)
    return replace(state.hidden, tallies=tuple(tallies), totals=totals)


def count_tries(draft: Draft) -> None:
    counted = with_tries(draft.state)
    draft.hide(tallies=counted.tallies, totals=counted.totals)


def cut_off(draft: Draft) -> None:
    """This step will never end, but those who answered it have made a move."""
    answers, tallies = draft.pending.answers, enumerate(draft.hidden.tallies)
    draft.hide(
        tallies=tuple(replace(t, was_cut_off=True) if n in answers else t for n, t in tallies)
    )
