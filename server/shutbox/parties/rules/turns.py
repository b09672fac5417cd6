"""What a step asks of one player."""

from shutbox.game.box import Move, box_of, dice_counts, legal_moves, tiles_of
from shutbox.parties.rules.state import rules_of
from shutbox_protocol.parties.party import Party, PartyPlayer
from shutbox_protocol.table import Turn


def options_of(party: Party, player: PartyPlayer) -> tuple[tuple[int, ...], tuple[Move, ...]]:
    """The numbers of dice and the moves that they must choose among. Both may be empty."""
    if player.status == "in":
        rules, box = rules_of(party.rules), box_of(player.open)
        if party.stage == "roll" and (len(counts := dice_counts(rules, box)) > 1 or party.paced):
            return counts, ()
        if party.stage == "close" and player.dice:
            return (), tuple(map(tiles_of, legal_moves(rules, box, player.dice)))
    return (), ()


def turn_of(party: Party, seat: int, *, is_asked: bool) -> Turn:
    player = party.players[seat]
    assert player
    can_roll, moves = options_of(party, player) if is_asked else ((), ())
    box = (player.open, player.dice, can_roll, moves)
    return Turn(party.step, party.round, seat, *box, party.deadline)
