"""What is written for each change is enough to read the table back."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from shutbox.game import timed
from shutbox.game.state import Draft
from shutbox.live.stored import WHOLE_EVERY, state_of, write_of
from shutbox.store.contract import Damaged, Record
from shutbox_protocol import Refusal
from tests.rig.tabletop import Tabletop


class StoredTabletop(Tabletop):
    record = Record(0, b"", b"", [], [])

    def _keep(self, draft):
        old = self.record
        write = write_of(draft, draft.state, old.token, old.seq, None)
        later = [] if write.value else [*old.later, write.update]
        self.record = Record(write.seq, b"token", write.value or old.value, later, [])
        return super()._keep(draft)


@pytest.mark.parametrize("seed", range(10))
def test_a_table_reads_back_as_it_was_after_every_kind_of_change(seed):
    luck = Random(seed)
    game = StoredTabletop("ada", "bo", "cy", seed=luck.randbytes(32), turn_seconds=5)
    game.do("ada", "add_bot", level="easy")
    game.do("ada", "configure", title="Friday", rules={"tiles": 10})
    assert state_of(game.record) == game.state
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
                game.move(timed.any_choice(game.turn, luck))
        assert state_of(game.record) == game.state


def test_peoples_moves_store_a_whole_value_seldom_but_regularly():
    game, behind = StoredTabletop.playing("ada", "bo", rounds=20), []
    while game.turn:
        game.move(timed.any_choice(game.turn, Random(0)))
        behind.append(len(game.record.later))
    assert max(behind) == WHOLE_EVERY - 1
    assert behind.count(0) < len(behind) / 10


def test_the_first_write_to_a_table_of_an_older_format_is_whole():
    state = Tabletop.playing().state
    for before, is_whole in ((state, False), (replace(state, format=0), True)):
        draft = Draft(before, 0)
        draft.show(title="Friday")
        assert bool(write_of(draft, draft.state, b"token", 5, None).value) == is_whole


@pytest.mark.parametrize("update", [b"", b"\xc1", b"\x80", b"\x81\xa7changes\x81\xa5round\xa1x"])
def test_an_update_that_cannot_be_applied_makes_its_table_damaged(update):
    with pytest.raises(Damaged, match="history"):
        state_of(replace(StoredTabletop.playing().record, later=[update]))
