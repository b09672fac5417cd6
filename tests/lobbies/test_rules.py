from random import Random

from shutbox.game.results import Earner, Result, finishers
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import door, league, owning
from shutbox.lobbies.rules.state import Draft, given_name
from shutbox_protocol.lobbies import LobbyChoices

DAY = 86_400_000
KIND = Lobbies(400 * DAY)


def claimed(**settings):
    return owning.claim("club", "owner", "00", LobbyChoices(**settings), 1000).state


def result(number, players=("ada", "bo")):
    earners = [Earner(name, name, (-place,), not place, 0) for place, name in enumerate(players)]
    return Result(f"{number:08}", "table", "Title", 10**12 + number, finishers(earners))


def test_each_earns_a_point_and_one_for_each_who_finished_strictly_behind():
    earners = [Earner(str(merit), "", (merit,), False, 0) for merit in (3, 9, 9, 1)]
    assert [each.points for each in finishers(earners)] == [3, 3, 2, 1]
    assert finishers(earners[:1]) == ()


def test_a_result_never_counts_twice_however_late_it_comes_again_and_costs_the_same():
    door.enrol(draft := Draft(claimed(), 0), ["ada", "bo"], Random(0))
    state, sizes = draft.state, []
    for number in [*range(1000), 0, 500, 999]:
        draft = Draft(state, 0)
        draft.enter(result(number))
        if draft.events:
            change = KIND.change(state, draft.state, draft.events, 2)
            assert KIND.replay(state, change.update) == draft.state and not change.needs_value
            sizes.append((len(change.update), len(KIND.value(draft.state))))
        state = draft.state
    assert state.league.rows["ada"] == league.Row("ada", 2000, 1000, 1000)
    assert sizes[0][0] == sizes[999][0] and sizes[400][1] == sizes[999][1]


def test_a_full_season_takes_no_more_players_and_only_the_last_seasons_are_kept():
    draft = Draft(claimed(), 0)
    for number in range(6):
        door.enrol(draft, players := [f"{number} {n}" for n in range(200)], Random(0))
        draft.enter(result(number, players))
    assert len(draft.state.league.rows) == 1000
    for _ in range(12):
        owning.begin_season(draft, None)
    assert list(league.seasons_of(draft.state.league)) == list(range(3, 14))


def test_a_claim_lapses_a_week_after_it_was_made_unless_it_has_had_a_game():
    draft = Draft(claimed(), 1000 + 5 * DAY)
    assert KIND.keep_ms(draft.state) == 7 * DAY
    owning.configure(draft, LobbyChoices(title="Still mine"))
    assert KIND.keep_ms(draft.state) == 2 * DAY
    door.enrol(draft, ["ada"], Random(0))
    assert KIND.keep_ms(draft.state) == 400 * DAY


def test_made_up_names_stay_distinct_past_the_last_picture():
    draft, players = Draft(claimed(names="made_up"), 0), list(map(str, range(250)))
    door.enrol(draft, players, Random(0))
    assert len({given_name(draft.state, player).name for player in players}) == 250
