import pytest

from tests.faults.soak import FAULTS, Soak
from tests.rig.rulebook import check_match


@pytest.mark.timeout(400)
@pytest.mark.slow
async def test_matches_stay_whole_through_every_kind_of_fault(tmp_path):
    soak = Soak(seed=1, faults=len(FAULTS), moves=2000, tables=6)
    await soak.run(tmp_path)
    assert set(soak.faults) == set(FAULTS) and soak.tally["moves"] >= 2000
    assert soak.tally["parties with a clock"] and soak.tally["parties without a clock"]


async def test_the_checks_notice_a_lost_or_doubled_move(server, visitors):
    code, ada = await visitors.match(server, rules={"rounds": 1})
    await ada.play_out()
    history = await visitors.history(server, code)
    for updates in (history[:4] + history[5:], history[:5] + history[4:]):
        with pytest.raises(AssertionError):
            check_match([update | {"seq": n + 1} for n, update in enumerate(updates)])
    with pytest.raises(AssertionError):
        Soak(0, 0, 0, 0).check(history, [history[4] | {"events": []}], [])
