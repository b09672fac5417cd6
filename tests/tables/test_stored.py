"""What is written for each change is enough to read the table back."""

import subprocess
import sys
from contextlib import suppress
from random import Random
from typing import get_type_hints

import pytest
from msgspec.structs import replace

from shutbox.box.moves import any_choice
from shutbox.engine.committer import write_of
from shutbox.engine.values import state_of
from shutbox.store.contracts import Damaged
from shutbox.store.records import Record, Write
from shutbox.tables.kind import WHOLE_EVERY, Tables
from shutbox_protocol import Refusal
from shutbox_protocol.table import Table, TableFields
from tests.rig.tabletop import Tabletop

TABLES = Tables(None, 0, limits_history=True)


def read(record):
    return state_of(TABLES, record.value, record.later)


class StoredTabletop(Tabletop):
    record = Record(0, b"", b"", [], [])

    def _keep(self, draft):
        old = self.record
        head = Write("", old.token)
        write = write_of(TABLES, head, old.seq, self.state, draft.state, draft.events, self.now)
        later = [] if write.value else [*old.later, write.update]
        self.record = Record(write.seq, b"token", write.value or old.value, later, [])
        return super()._keep(draft)


@pytest.mark.parametrize("seed", range(10))
def test_a_table_reads_back_as_it_was_after_every_kind_of_change(seed):
    luck = Random(seed)
    game = StoredTabletop("ada", "bo", "cy", seed=luck.randbytes(32), turn_seconds=5)
    game.do("ada", "add_bot", level="easy")
    game.do("ada", "configure", title="Friday", rules={"tiles": 10})
    assert read(game.record) == game.state
    game.do("ada", "start")
    while game.turn:
        game.now += luck.randrange(500)
        player, seat = luck.choice(["ada", "bo", "cy"]), game.table.seats[game.turn.seat]
        with suppress(Refusal):
            if luck.random() < 0.1:
                game.do(player, "sit", name=player)
            elif luck.random() < 0.03:
                game.do(player, "leave")
            elif game.due and (seat.bot or seat.away or luck.random() < 0.1):
                game.let_time_pass()
            else:
                game.move(any_choice(game.turn, luck))
        assert read(game.record) == game.state


def test_peoples_moves_store_a_whole_value_seldom_but_regularly():
    game, behind = StoredTabletop.playing("ada", "bo", rounds=20), []
    while game.turn:
        game.move(any_choice(game.turn, Random(0)))
        behind.append(len(game.record.later))
    assert max(behind) == WHOLE_EVERY - 1
    assert behind.count(0) < len(behind) / 10


def test_a_field_of_the_wrong_type_is_never_stored():
    with pytest.raises(ValueError, match="round"):
        StoredTabletop.playing().edit(lambda draft: draft.show(round=None))


@pytest.mark.slow
def test_a_field_of_the_wrong_type_does_not_pass_mypy(tmp_path):
    program = (
        "from shutbox.tables.rules.state import Draft\ndef f(d: Draft) -> None: d.show(round=None)"
    )
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--config-file=", "--cache-dir", tmp_path, "-c", program],
        capture_output=True,
        text=True,
    )
    assert 'Argument "round" to "show"' in checked.stdout


def test_what_may_be_shown_is_exactly_a_tables_fields():
    assert get_type_hints(TableFields) == get_type_hints(Table)


@pytest.mark.parametrize("update", [b"", b"\xc1", b"\x80", b"\x81\xa7changes\x81\xa5round\xa1x"])
def test_an_update_that_cannot_be_applied_makes_its_table_damaged(update):
    with pytest.raises(Damaged, match="history"):
        read(replace(StoredTabletop.playing().record, later=[update]))
