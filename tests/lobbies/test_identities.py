"""What a lobby's rules make of two people who are joined, and of one who is erased."""

from random import Random

import pytest

from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import door, identities, league, owning
from shutbox.lobbies.rules.results import Earner, Result, finishers
from shutbox.lobbies.rules.state import given_name
from shutbox_protocol import Refusal
from shutbox_protocol.lobbies import LobbyChoices
from tests.lobbies.pure_games import paid

KIND = Lobbies(10**12)
NAMES = {"a" * 32: "Adalbert", "b" * 32: "Bozena", "c" * 32: "Cyrus", "d" * 32: "Dmitri"}
ADA, BO, CY, DI = NAMES
FOUNDER = "f" * 32


@pytest.fixture
def draft():
    draft = owning.claim("club", FOUNDER, "00", LobbyChoices(), 1000)
    door.enrol(draft, NAMES, Random(0))
    return draft


def play(draft, *best_first):
    earners = [Earner(each, NAMES[each], (-n,), not n, 0) for n, each in enumerate(best_first)]
    code = f"{len(draft.state.league.receipts.seen):08}"
    draft.enter(Result(code, "table", "Title", 2000, finishers(earners)))
    return code


def rows(draft, season=1):
    """Each row's points, games and wins."""
    found = league.rows_of(draft.state.league, season).items()
    return {player: (row.points, row.played, row.wins) for player, row in found}


def make_owner(draft, player):
    owning.invite(draft, "key", FOUNDER)
    owning.accept(draft, player, "key")


def test_rows_are_joined_in_every_season_and_a_game_with_a_seat_of_each_earns_once(draft):
    for season in (2, None):
        play(draft, BO, CY, ADA)
        last = play(draft, ADA, CY)
        if season:
            owning.begin_season(draft, season)
    identities.join(draft, ADA, [BO])
    assert rows(draft, 1) == rows(draft, 2) == {ADA: (5, 2, 2), CY: (3, 2, 0)}
    play(draft, CY, BO, ADA)  # It was still in play, with both seats.
    owning.strike(draft, last, 2000)
    assert rows(draft, 2) == {ADA: (5, 2, 1), CY: (5, 2, 1)}


def test_joins_that_come_again_or_out_of_order_change_nothing(draft):
    identities.join(draft, ADA, [BO, CY])
    once = draft.state
    identities.join(draft, BO, [CY])
    identities.join(draft, ADA, [BO, CY])
    identities.join(draft, "1" * 32, ["2" * 32])
    assert draft.state is once and once.joined_to == {BO: ADA, CY: ADA}


@pytest.mark.parametrize("ruled", [ADA, BO])
def test_a_ruling_on_either_holds_for_both(draft, ruled):
    owning.rename(draft, ruled, Random(0))
    owning.allow(draft, ruled, "Dick")
    owning.ban(draft, ruled, "Rascal")
    given = given_name(draft.state, ruled)
    identities.join(draft, ADA, [BO])
    assert (draft.state.bans, draft.state.allowed) == ({ADA: "Rascal"}, {ADA: "Dick"})
    for each in (ADA, BO):
        assert (door.standing(draft.state, each), given_name(draft.state, each)) == (
            "banned",
            given,
        )
    owning.unban(draft, BO)
    assert door.standing(draft.state, ADA) == "visitor"


def test_a_founder_who_is_joined_to_someone_banned_is_still_the_founder(draft):
    make_owner(draft, CY)
    owning.ban(draft, ADA, "")
    identities.join(draft, ADA, [FOUNDER])
    assert (draft.state.owners, draft.state.bans) == ((ADA, CY), {})
    with pytest.raises(Refusal, match="founder"):
        owning.remove_owner(draft, FOUNDER, by=CY)
    with pytest.raises(Refusal, match="can't be banned"):
        owning.ban(draft, FOUNDER, "")


def test_an_owners_merge_of_rows_outlasts_a_join_and_shares_no_rights(draft):
    play(draft, ADA, BO, CY)
    make_owner(draft, CY)
    owning.merge(draft, BO, CY)
    identities.join(draft, ADA, [BO])
    play(draft, ADA, DI)
    assert rows(draft) == {CY: (3 + 1 + 2, 3, 2), DI: (1, 1, 0)}
    assert door.standing(draft.state, ADA) == door.standing(draft.state, BO) == "member"


def test_a_lobby_remembers_only_so_many_joins_and_learns_one_again(draft, monkeypatch):
    monkeypatch.setattr(identities, "MAX_JOINED", 1)
    identities.join(draft, ADA, [BO])
    identities.join(draft, CY, [DI])
    assert draft.state.joined_to == {DI: CY}
    assert identities.has_missed_join(draft.state, [ADA, BO], comes_as=BO)
    assert not identities.has_missed_join(draft.state, [ADA, BO], comes_as=ADA)


def test_an_erased_person_leaves_only_a_nameless_ban_and_others_links_still_work(draft):
    play(draft, ADA, BO, CY, DI)
    owning.begin_season(draft, None)
    play(draft, ADA, BO, CY, DI)
    make_owner(draft, ADA)
    owning.allow(draft, BO, NAMES[BO])
    owning.ban(draft, CY, NAMES[CY])
    owning.invite(draft, "Ada's", ADA)
    owning.invite(draft, "the founder's", FOUNDER)
    identities.erase(draft, [ADA, BO])  # whose join the lobby missed
    identities.erase(draft, [CY])
    once = draft.state
    identities.erase(draft, [CY])
    assert draft.state is once and (once.owners, once.bans) == ((FOUNDER,), {CY: ""})
    assert list(rows(draft, 1)) == list(rows(draft, 2)) == [DI]
    for trace in (ADA, BO, NAMES[ADA], NAMES[BO], NAMES[CY]):
        assert trace.encode() not in KIND.value(paid(KIND, once))
    with pytest.raises(Refusal, match="link"):
        owning.accept(draft, DI, "Ada's")
    owning.accept(draft, DI, "the founder's")


async def test_a_lobby_is_due_until_the_updates_before_its_last_erasure_are_deleted(draft):
    identities.erase(draft, [ADA])
    after_first = await KIND.when_due(draft.state, ())
    identities.erase(draft, [BO])
    after_first(draft)
    assert KIND.has_updates_to_forget(draft.state) and KIND.due(draft.state, 5) == 5
    (await KIND.when_due(draft.state, ()))(draft)
    assert KIND.due(draft.state, 5) is None


def test_the_second_of_two_owners_cannot_step_down_and_the_first_can_have_their_place_back(draft):
    make_owner(draft, ADA)
    before = draft.state
    identities.step_down(draft, FOUNDER)
    with pytest.raises(Refusal) as refused:
        identities.step_down(draft, ADA)
    assert (refused.value.code, refused.value.reason) == ("wrong_phase", "last_owner")
    identities.reinstate(draft, FOUNDER, before)
    assert draft.state.owners == (FOUNDER, ADA)
