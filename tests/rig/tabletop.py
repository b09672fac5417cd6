"""The pure game, played by hand: no server, and a clock that the test turns."""

from contextlib import contextmanager
from itertools import count
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from shutbox.box.moves import any_choice
from shutbox.box.rules import box_of, dice_counts
from shutbox.games.rules import Origin
from shutbox.tables.kind import changes_between
from shutbox.tables.rules import referee, setup, timed
from shutbox.tables.rules.state import Draft
from shutbox_protocol import Refusal
from shutbox_protocol.commands import Command
from shutbox_protocol.options import NewTable
from tests.rig.rulebook import dice_for

PAUSE = 1000


def origin(seed=b"s" * 32):
    return Origin("BCDF2345", "BCDF2346", seed, "00", 1_000_000)


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@contextmanager
def refused(code, message=""):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code and message in caught.value.message, caught.value.args


class Tabletop:
    """Players are known by their names. Ada is the host."""

    def __init__(self, *players, seed=b"s" * 32, draft=None, **options):
        draft = draft or setup.new_table(origin(seed), "ada", msgspec.convert(options, NewTable))
        self.now, self.state, self.updates = draft.now, None, []
        self._keep(draft)
        for player in players:
            self.do(player, "sit", name=player)

    @classmethod
    def playing(cls, *players, turn_seconds=0, **rules):
        game = cls(*(players or ["ada"]), rules=rules, turn_seconds=turn_seconds)
        game.do("ada", "start")
        return game

    @property
    def table(self):
        return self.state.table

    @property
    def turn(self):
        return self.table.turn

    @property
    def due(self):
        return timed.due_time(self.state, self.now, PAUSE)

    def edit(self, change):
        draft = Draft(self.state, self.now)
        change(draft)
        return self._keep(draft)

    def do(self, player, type, /, online=(), **fields):
        command = msgspec.convert({"type": type, **fields}, Command)
        return self.edit(lambda draft: referee.decide(draft, player, command, online))

    def move(self, choice):
        player, step = self.table.seats[self.turn.seat].player, self.turn.step
        if isinstance(choice, int):
            return self.do(player, "roll", step=step, count=choice)
        return self.do(player, "close", step=step, tiles=choice)

    def let_time_pass(self):
        self.now = max(self.now, self.due)
        choice = any_choice(self.turn, Random(0))
        return self.edit(lambda draft: timed.move_for_seat(draft, choice))

    def lay_out(self, *tiles):
        counts = dice_counts(self.table.rules, box_of(tiles))
        turn = replace(self.turn, open=tiles, can_roll=counts, dice=None, moves=())
        self.state = replace(self.state, table=replace(self.table, turn=turn))

    def roll(self, *dice):
        """Roll these dice, by finding a seed that gives them."""
        seeds = (number.to_bytes(32) for number in count())
        step, salt = self.turn.step, self.table.salt
        seed = next(s for s in seeds if dice_for(s, salt, step, len(dice)) == list(dice))
        self.state = replace(self.state, hidden=replace(self.state.hidden, seed=seed))
        return self.move(len(dice))

    def end_turns_with(self, *scores):
        """Each score is 0, for a shut box, or one tile up to 9."""
        for score in scores:
            self.lay_out(score or 7)
            if score:
                self.roll(6, 6)
            else:
                self.roll(3, 4)
                self.move([7])

    def _keep(self, draft):
        changed = changes_between(self.state and self.table, draft.table)
        assert not self.state or replace(self.table, **changed) == draft.table
        self.state = draft.state
        if draft.events or changed:
            update = {"seq": len(self.updates) + 1, "events": draft.events, "changes": changed}
            self.updates.append(plain(update))
        return plain(draft.events)
