"""What a step asks of one player."""

from functools import lru_cache

from shutbox.box.rules import Dice, Move, box_of, dice_counts, legal_moves, tiles_of
from shutbox.parties.rules.state import rules_of
from shutbox_protocol.parties.party import Party, PartyPlayer, PartyRules
from shutbox_protocol.table import Turn

_CACHED_POSITIONS = 4096


def options_of(party: Party, player: PartyPlayer) -> tuple[tuple[int, ...], tuple[Move, ...]]:
    """The numbers of dice and the moves that they must choose among. Both may be empty."""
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


# A step asks this several times for each player: to wait for them, to tell them, and as it ends.
@lru_cache(_CACHED_POSITIONS)
def _moves(rules: PartyRules, open: tuple[int, ...], dice: Dice) -> tuple[Move, ...]:
    return tuple(map(tiles_of, legal_moves(rules_of(rules), box_of(open), dice)))
