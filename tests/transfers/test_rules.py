import pytest

from shutbox.transfers.kind import Draft, Transfers
from shutbox_protocol.errors import Refusal

MADE = 1_000_000
TEN_MINUTES = 600_000


def at(moment):
    return Draft(Draft.new(b"sealed", MADE).state, MADE + moment)


def test_a_transfer_can_be_taken_until_its_tenth_minute_ends():
    at(TEN_MINUTES - 1).take("ada")
    with pytest.raises(Refusal) as refused:
        at(TEN_MINUTES).take("ada")
    assert refused.value.code == "not_found"


def test_taking_or_erasing_a_transfer_does_not_make_it_last_longer():
    draft = at(400_000)
    draft.take("ada")
    assert Transfers().keep_ms(draft.state) == 200_000
    draft.now += 199_999
    draft.erase()
    assert Transfers().keep_ms(draft.state) == 1
