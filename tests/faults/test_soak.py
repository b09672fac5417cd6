import pytest

from tests.faults.soak.games import Games
from tests.faults.soak.run import Soak
from tests.rig.rulebook import check_match


@pytest.mark.timeout(400)
@pytest.mark.slow
async def test_matches_stay_whole_through_every_kind_of_fault(tmp_path):
    soak = Soak("redis", seed=1, faults=8, moves=2000, tables=6, think=0)
    await soak.run(tmp_path)
    assert set(soak.faults) == set(soak.kinds) and soak.tally["moves"] >= 2000
    assert soak.tally["parties with a clock"] and soak.tally["parties without a clock"]
    assert all(soak.tally[it] for it in ("sign-ins", "sign-outs", "joins", "results in records"))
    assert soak.tally["answers in the term"] and soak.tally["challenges"]


async def test_the_checks_notice_a_lost_or_doubled_move(server, visitors):
    code, ada = await visitors.match(server, rules={"rounds": 1})
    await ada.play_out()
    history = await visitors.history(server, code)
    for updates in (history[:4] + history[5:], history[:5] + history[4:]):
        with pytest.raises(AssertionError):
            check_match([update | {"seq": n + 1} for n, update in enumerate(updates)])
    Games([], 0).check(history, history, [(1, [])])
    wrong_update = [history[4] | {"events": []}]
    for heard, confirmed in ((wrong_update, []), ([], [(1, [])] * 2), ([], [(2, [13])])):
        with pytest.raises(AssertionError):
            Games([], 0).check(history, heard, confirmed)
