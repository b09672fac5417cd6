"""Standings, races, series and the league, by the pure rules."""

from collections import Counter
from random import Random

import pytest

from shutbox.challenges.rules import state as rules
from shutbox.challenges.rules.day import DayPlayer, day_board, month_board
from shutbox.challenges.rules.race import partings, race_of
from shutbox.challenges.rules.standings import series_of
from shutbox.lobbies.rules import door, giving_up, identities, owning, posted, roster
from shutbox.lobbies.rules.standings import standings_of
from shutbox.parties.rules.state import rules_of
from shutbox_protocol.lobbies import LobbyChoices
from tests.challenges.pure import PureChallenge, turns_in
from tests.lobbies.pure_games import PureLobby
from tests.rig.tabletop import refused

DAY = 86_400_000
ADA, BO, CY, DI = (digit * 32 for digit in "1234")  # as a lobby wants its players


def test_the_lowest_total_wins_then_the_most_shuts_and_equals_share_a_place():
    challenge = PureChallenge().score(ada=9, bo=(9, 1), cy=30, di=9, ed=4)
    challenge.begin("flo")
    assert challenge.places() == [("ed", 1), ("bo", 2), ("ada", 3), ("di", 3), ("cy", 5)]
    assert (challenge.state.finished, len(challenge.state.entries)) == (5, 6)


def test_a_go_is_ranked_by_when_it_ended_and_not_by_when_it_is_heard_of():
    challenge = PureChallenge()
    in_time, late = challenge.finish(challenge.begin("ada")), challenge.begin("bo")
    challenge.close()
    challenge.hear(challenge.finish(late))
    challenge.hear(in_time)
    assert challenge.places() == [("ada", 1)]
    assert (challenge.state.finished, challenge.wins()) == (1, {"ada": 0})
    with refused("wrong_phase", "has closed"):
        challenge.begin("cy")


def test_names_are_told_apart_and_can_change_after_the_go():
    challenge = PureChallenge()
    for player, name in [("a", None), ("b", None), ("c", "Sam"), ("d", "sam"), ("c", None)]:
        challenge.change(rules.enrol, player, name)
    challenge.score(b=3).change(rules.enrol, "b", "Sam")
    assert [it.name for it in challenge.state.entries.values()] == [
        "Player",
        "Sam 3",
        "Sam",
        "sam 2",
    ]
    assert challenge.places() == [("b", 1)]


# The race


def open_after(steps):
    return tuple(sorted({*range(1, 10)}.difference(*(tiles for _, tiles in steps))))


def playing(luck):
    return lambda turn: luck.choice(turn.moves or turn.can_roll)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_race_shows_what_the_others_did_with_the_roll_last_answered_and_no_more(number):
    challenge, choose = PureChallenge(number=number), playing(Random(number))
    goes = {f"p{n}": challenge.play(f"p{n}", choose) for n in range(12)}
    theirs = {player: turns_in(go.updates) for player, go in goes.items()}
    merits = {p: (go.player(p).total, -go.player(p).shuts) for p, go in goes.items()}
    challenge.begin("idle").answer("idle")
    go = challenge.begin("ada")

    def check():
        race = race_of(challenge.setting, go.state, challenge.now)
        own = turns_in(go.updates)
        if go.party.phase == "playing" and go.party.stage == "close":
            own[-1].pop()  # That roll is not answered yet.
        own = [turn for turn in own if turn]
        assert race.size == 12
        if not own:
            assert (race.step, race.split, race.racers) == (None, [], [])
            return
        round, roll = len(own), len(own[-1])
        assert (race.round, race.number, race.step.tiles) == (round, roll, own[-1][-1][1])
        so_far = {player: turns[round - 1][:roll] for player, turns in theirs.items()}
        moves = Counter(steps[-1][1] for steps in so_far.values() if len(steps) == roll)
        assert {share.tiles: share.players for share in race.split} == moves
        assert 7 <= len(race.racers) <= 8
        assert [it.player for it in race.racers] == sorted(goes, key=merits.get)[: len(race.racers)]
        for racer in race.racers:
            steps = so_far[racer.player]
            step = racer.step and (racer.step.dice, racer.step.tiles)
            assert (step, racer.open) == (
                steps[-1] if len(steps) == roll else None,
                open_after(steps),
            )
            is_secret = all(it[-1][1] and open_after(it) for it in (steps, own[-1]))
            assert (
                racer.scores == goes[racer.player].player(racer.player).scores[: round - is_secret]
            )

    while go.party.phase == "playing":
        check()
        go.answer("ada", choose)
    check()
    challenge.hear(go)
    check()


def test_two_goes_part_at_the_first_roll_of_each_round_that_they_played_differently():
    challenge = PureChallenge(rules={"rounds": 20})
    goes = [challenge.play(player, playing(Random(player))) for player in ("ada", "bo")]
    expected = []
    for round, (own, theirs) in enumerate(
        zip(*(turns_in(go.updates) for go in goes), strict=True), 1
    ):
        if parted := [n for n in range(min(len(own), len(theirs))) if own[n] != theirs[n]]:
            n, scores = parted[0], (sum(open_after(own)), sum(open_after(theirs)))
            expected.append((round, n + 1, open_after(own[:n]), own[n][1], theirs[n][1], *scores))
    found = partings(rules_of(challenge.state.rules), *(go.state.hidden.path for go in goes))
    assert 0 < len(expected) < 20
    assert expected == [
        (it.round, it.number, it.open, it.own.tiles, it.theirs.tiles, it.own_score, it.their_score)
        for it in found
    ]


# A series


def test_a_series_counts_wins_and_a_later_finisher_changes_every_challenge_after():
    first = PureChallenge(practise=[7], rules={"tiles": 12}).score(ada=5)
    assert first.wins() == {"ada": 0}, "Nobody wins alone."
    second = first.score(bo=9).again().score(ada=7, bo=7)
    third = second.again().score(bo=1, ada=2)
    assert [it.wins() for it in (first, second, third)] == [
        {"ada": 1, "bo": 0},
        {"ada": 2, "bo": 1},
        {"ada": 2, "bo": 2},
    ]
    first.score(cy=0)
    assert third.wins() == {"bo": 2, "ada": 1, "cy": 1}
    assert (third.state.setup.number, third.state.setup.practise) == (3, (7,))
    assert (third.state.rules, third.state.setup.previous) == (first.state.rules, "00000002")
    assert len({it.state.seed for it in (first, second, third)}) == 3


def test_a_name_that_is_given_after_the_next_challenge_opened_reaches_its_running_score():
    first = PureChallenge().score(ada=5)
    third = first.again().again()
    first.score(nameless=2).change(rules.enrol, "nameless", "Bo")
    assert third.wins() == {"Bo": 1, "ada": 0}
    third.change(rules.enrol, "nameless", None)
    assert third.state.entries["nameless"].name == "Bo"
    third.close()  # However many closed ones follow, a new name costs them nothing.
    first.change(rules.enrol, "ada", "Ada")
    assert (set(first.next.wins()), set(third.wins())) == ({"Bo", "Ada"}, {"Bo", "ada"})


def test_two_people_with_one_name_are_told_apart_in_a_series():
    first = PureChallenge().score(ada=5, Sam=9)
    second = first.again()
    for player, name in [("another", "sam"), ("bo", "Bo")]:
        second.change(rules.enrol, player, name)
    second.score(another=1, bo=2)
    first.score(Bo=7)
    assert second.wins() == {"ada": 1, "sam 2": 1, "Sam": 0, "Bo": 0, "Bo 2": 0}
    names = {row.player: row.name for row in series_of(second.setting)}
    assert (names["bo"], second.state.entries["another"].name) == ("Bo", "sam 2")


def test_a_series_reaches_only_so_far_past_its_oldest_open_challenge():
    """A go at that one changes the running score of every later one, open or closed."""
    challenge = first = PureChallenge()
    for _ in range(49):
        challenge = challenge.again()
        challenge.close()
    with refused("not_allowed", "50 challenges"):
        challenge.again()
    challenge.now = first.state.closes_at
    assert challenge.again().state.setup.number == 51


# A lobby


@pytest.fixture
def lobby():
    lobby = PureLobby("maker", 10**12)
    lobby.change(door.enrol, [ADA, BO, CY, DI], Random(0))
    return lobby


def points_in(lobby):
    return {row.player: row.points for row in standings_of(lobby.state, 1, 0).players}


def test_a_series_goes_on_without_the_erased_and_the_removed_but_only_hides_the_banned(lobby):
    first = PureChallenge(lobby).score(**{ADA: 1, BO: 2, CY: 3})
    lobby.change(owning.erase, BO, {})
    lobby.change(owning.ban, CY, "")
    third = first.again(erased=[ADA]).again()
    first.score(**{DI: 4})  # The first sends its whole score again.
    assert set(first.next.state.earlier.wins) == set(third.state.earlier.wins) == {CY, DI}


def test_a_challenge_enters_the_league_at_its_closing_and_never_again(lobby):
    challenge = PureChallenge(lobby).score(**{ADA: 5, BO: 9, CY: 9})
    late = challenge.begin(DI, "Di")
    assert points_in(lobby) == {}
    challenge.close()
    challenge.hear(challenge.finish(late))
    challenge.close()
    assert points_in(lobby) == {ADA: 3, BO: 1, CY: 1}
    (result,) = standings_of(lobby.state, 1, 0).results
    assert (result.code, result.kind) == (challenge.state.setup.code, "challenge")
    lobby.change(owning.strike, result.code, None)
    challenge.change(rules.enrol, ADA, "Adeline")
    assert points_in(lobby) == {}


@pytest.mark.parametrize(
    ("deed", "points"),
    [
        ((owning.ban, ADA, ""), {BO: 2, CY: 1}),
        ((owning.erase, ADA, {}), {BO: 2, CY: 1}),
        ((identities.erase, [ADA]), {BO: 2, CY: 1}),
        ((identities.join, CY, [ADA]), {CY: 2, BO: 1}),  # The first to finish stands.
        ((identities.join, DI, [BO]), {ADA: 3, DI: 2, CY: 1}),
        ((owning.configure, LobbyChoices(locked=True)), {ADA: 3, BO: 2, CY: 1}),
    ],
    ids=["ban", "removal", "erasure", "join of two goes", "join", "lock"],
)
def test_the_standings_and_the_league_follow_what_the_lobby_did_meanwhile(lobby, deed, points):
    challenge = PureChallenge(lobby).score(**{ADA: 1, BO: 2, CY: 3})
    lobby.change(*deed)
    assert [player for player, _ in challenge.places()] == list(points)
    challenge.close()
    assert points_in(lobby) == points


def test_nobody_earns_points_alone_or_from_a_term_that_was_cleared(lobby):
    PureChallenge(lobby).score(**{ADA: 1}).close()
    assert points_in(lobby) == {}
    challenge = PureChallenge(lobby, number=2).score(**{ADA: 1, BO: 2})
    lobby.change(roster.clear)
    lobby.change(door.enrol, [ADA, BO], Random(0))
    challenge.close()
    assert points_in(lobby) == {}


def test_a_challenge_that_closes_while_its_lobby_is_held_counts_once_it_is_brought_back(lobby):
    challenge = PureChallenge(lobby).score(**{ADA: 1, BO: 2})
    lobby.change(giving_up.give_up, DAY)
    challenge.close()
    lobby.change(giving_up.bring_back, "maker")
    assert points_in(lobby) == {ADA: 2, BO: 1}


def test_members_cannot_crowd_out_an_owners_challenges_and_closing_one_makes_room(lobby):
    for by in (ADA, "maker"):
        for number in [*range(30), 29]:
            lobby.change(posted.post, f"{by}{number}", lobby.now + DAY, by)
        with refused("not_allowed", "30 open challenges"):
            lobby.change(posted.post, "more", lobby.now + DAY, by)
    lobby.change(posted.note_closing, f"{ADA}7", lobby.now)
    lobby.change(posted.post, "more", lobby.now + DAY, BO)
    lobby.now += 2 * DAY
    lobby.change(posted.post, "last", lobby.now + DAY, BO)
    assert [it.code for it in lobby.state.challenges] == [
        *(f"maker{n}" for n in range(10, 30)),
        "last",
    ]


def test_a_challenge_that_is_posted_again_after_a_crash_has_its_later_closing(lobby):
    for days in (1, 3):
        lobby.change(posted.post, "next", closes_at := lobby.now + days * DAY, ADA)
    assert [it.closes_at for it in lobby.state.challenges] == [closes_at]


def test_a_day_gives_a_point_and_one_more_for_each_of_the_lobby_who_finished_behind():
    days = {
        "ada": {"1st": (0, 3), "2nd": (9, 1)},
        "bo": {"1st": (4, 2), "2nd": (9, 2), "3rd": (50, 0)},
        "cy": {"1st": (4, 2), "last month": (0, 3)},
        "di": {"1st": (8, 0), "2nd": (9, 2)},
        "ed": {"last month": (1, 2)},
    }
    people = [DayPlayer(player, player, None, theirs) for player, theirs in days.items()]
    boards = [day_board(people, date) for date in ("1st", "2nd", "3rd", "4th")]
    assert [[row.place for row in board] for board in boards] == [[1, 2, 2, 4], [1, 1, 3], [1], []]
    month = [(it.player, it.points, it.played, it.place) for it in month_board(people, boards)]
    assert month == [("ada", 5, 2, 1), ("bo", 5, 3, 1), ("di", 3, 2, 3), ("cy", 2, 1, 4)]
