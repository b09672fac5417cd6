"""A match from its first roll to its winners."""

from msgspec.structs import replace

from shutbox.box.moves import require_move, require_roll
from shutbox.box.rules import (
    Box,
    Dice,
    box_of,
    dice_counts,
    legal_moves,
    score,
    starting_box,
    tiles_of,
)
from shutbox.tables.rules import rounds
from shutbox.tables.rules.state import Draft, is_removed, occupied, present, with_item
from shutbox_protocol import dice as fair_dice
from shutbox_protocol import events
from shutbox_protocol.events import By
from shutbox_protocol.table import LastTurn, Standing, Table, Turn

SCORE_ROWS = 20


def begin(draft: Draft) -> None:
    draft.show(
        phase="playing",
        starts_at=None,
        salt=",".join(draft.hidden.entropy[seat] for seat in occupied(draft.table)),
        standings=tuple(Standing(0, 0, 0) if seat else None for seat in draft.table.seats),
    )
    draft.hide(moved=())
    draft.events.append(events.Started())
    _begin_round(draft)


def roll(draft: Draft, count: int, by: By) -> None:
    table, turn = draft.table, draft.turn
    require_roll(turn, count)
    seed, salt = draft.hidden.seed, table.salt or ""
    if table.shareable:  # Its rolls must not depend on how long the earlier rounds were.
        number = (turn.step - draft.hidden.round_step) // 2 + 1
        both = fair_dice.party_roll(fair_dice.shared_seed(seed, salt), "", turn.round, number)
        dice = both[:count]
    else:
        dice = fair_dice.roll(seed, salt, turn.step, count)
    draft.events.append(events.Rolled(turn.seat, turn.step, dice, by))
    box = box_of(turn.open)
    if moves := legal_moves(table.rules, box, dice):
        _next_step(draft, turn.seat, box, dice, moves)
    else:
        _end_turn(draft, box, dice)


def close(draft: Draft, tiles: tuple[int, ...], by: By) -> None:
    turn = draft.turn
    move = require_move(draft.table.rules, turn, tiles)
    assert turn.dice
    draft.events.append(events.Closed(turn.seat, turn.step, move, by))
    if box := box_of(turn.open) - box_of(move):
        _next_step(draft, turn.seat, box, None, [])
    else:
        _end_turn(draft, box, turn.dice)


def new_deadline(table: Table, now: int) -> int | None:
    """None with no clock, and also while everyone is away: the clock starts when one returns."""
    return now + table.turn_seconds * 1000 if table.turn_seconds and present(table) else None


def _next_step(draft: Draft, seat: int, box: Box, dice: Dice | None, moves: list[Box]) -> None:
    table = draft.table
    player = table.seats[seat]
    if player and (player.bot or player.away):
        draft.hide(waiting_since=draft.now)
    draft.show(
        turn=Turn(
            step=table.turn.step + 1 if table.turn else 1,
            round=table.round,
            seat=seat,
            open=tiles_of(box),
            dice=dice,
            can_roll=() if dice else dice_counts(table.rules, box),
            moves=tuple(map(tiles_of, moves)),
            deadline=new_deadline(table, draft.now),
        )
    )


def _begin_round(draft: Draft) -> None:
    table = draft.table
    rows = (*table.scores, (None,) * len(table.seats))
    draft.show(round=table.round + 1, scores=rows[-SCORE_ROWS:])
    _next_step(draft, rounds.order_of_play(draft.table)[0], starting_box(table.rules), None, [])
    if table.shareable:
        draft.hide(round_step=draft.turn.step)


def _end_turn(draft: Draft, box: Box, dice: Dice) -> None:
    table, seat = draft.table, draft.turn.seat
    points, standing = score(table.rules, box), table.standings[seat]
    assert standing
    standing = replace(standing, total=standing.total + points, shuts=standing.shuts + (box == 0))
    draft.show(
        last_turn=LastTurn(seat, table.round, dice, tiles_of(box), points),
        scores=(*table.scores[:-1], with_item(table.scores[-1], seat, points)),
        standings=with_item(table.standings, seat, standing),
    )
    draft.events.append(events.TurnEnded(seat, table.round, tiles_of(box), points))
    order = rounds.order_of_play(table)
    is_decisive = box == 0 and rounds.shut_ends_round(table.rules) and not is_removed(table, seat)
    if seat == order[-1] or is_decisive:
        _end_round(draft)
    else:
        _next_step(draft, order[order.index(seat) + 1], starting_box(table.rules), None, [])


def _end_round(draft: Draft) -> None:
    winners = rounds.round_winners(draft.table)
    draft.show(
        standings=tuple(
            standing and replace(standing, rounds_won=standing.rounds_won + (seat in winners))
            for seat, standing in enumerate(draft.table.standings)
        )
    )
    draft.events.append(events.RoundEnded(draft.table.round, winners))
    if rounds.is_last_round(draft.table):
        winners = rounds.match_winners(draft.table)
        draft.hide(last_step=draft.turn.step, ended_at=draft.now)
        draft.show(phase="finished", turn=None, winners=winners, seed=draft.hidden.seed.hex())
        draft.events.append(events.MatchEnded(winners))
    else:
        _begin_round(draft)
