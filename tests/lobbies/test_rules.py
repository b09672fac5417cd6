from random import Random

from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import door, league, owning
from shutbox.lobbies.rules.results import Earner, Result, finishers
from shutbox.lobbies.rules.standings import standings_of
from shutbox.lobbies.rules.state import Draft, given_name
from shutbox_protocol.lobbies import LobbyChoices
from tests.lobbies.pure_games import paid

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


def test_rows_that_are_level_on_points_and_wins_share_a_place():
    door.enrol(draft := Draft(claimed(), 0), ["ada", "bo", "cy", "di", "ed"], Random(0))
    draft.enter(result(1, ("ada", "bo", "cy")))
    draft.enter(result(2, ("di", "ed")))
    rows = standings_of(draft.state, 1, DAY).players
    places = [(row.name, row.place) for row in rows]
    assert places == [("ada", 1), ("di", 2), ("bo", 3), ("cy", 4), ("ed", 4)]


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


def test_a_joined_row_has_its_own_name_again_when_no_result_holds_it():
    door.enrol(draft := Draft(claimed(), 0), ["ada", "tablet", "bo"], Random(0))
    draft.enter(result(1, ("ada", "tablet")))
    owning.merge(draft, "tablet", "ada")
    owning.strike(draft, "00000001", None)
    draft.enter(result(2, ("tablet", "bo")))
    assert draft.state.league.rows["ada"] == league.Row("ada", 2, 1, 1)


def test_a_newcomer_sends_no_page_back_for_the_standings_and_all_else_does():
    draft = Draft(claimed(), 1000)
    steps = (
        lambda: door.enrol(draft, ["ada", "bo"], Random(0)),
        lambda: draft.enter(result(1)),
        lambda: owning.rename(draft, "a" * 32, Random(0)),
        lambda: owning.admit(draft, "b" * 32, Random(0)),
        lambda: owning.begin_season(draft, None),
    )
    assert [step() or draft.state.revision for step in steps] == [1, 2, 3, 4, 5]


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


def test_owners_who_have_not_played_get_animals_that_nobody_else_has():
    owners, pupils = ("owner", "second owner"), list(map(str, range(34)))
    draft = Draft(claimed(names="made_up"), 0)
    draft.set(owners=owners)
    door.enrol(draft, pupils, Random(0))
    assert len({given_name(draft.state, it).picture.emoji for it in (*owners, *pupils)}) == 36
    before_playing = given_name(draft.state, "second owner")
    door.enrol(draft, ["second owner"], Random(0))
    assert given_name(draft.state, "second owner") == before_playing


def with_members(*players):
    door.enrol(draft := Draft(claimed(), 0), players, Random(0))
    return draft


def named(number, made_up=(), **names):
    earners = [Earner(player, name, (0,), True, 0) for player, name in names.items()]
    return Result(f"{number:08}", "party", "", 10**12 + number, finishers(earners), made_up)


def names_in(draft):
    return {player: row.name for player, row in draft.state.league.rows.items()}


def test_a_row_keeps_its_name_through_a_made_up_party_a_joined_row_and_a_new_season():
    draft = with_members("ada", "bo", "tablet")
    draft.enter(named(1, ada="Ada", bo="Bo", tablet="Mum's tablet"))
    owning.merge(draft, "tablet", "ada")
    draft.enter(named(2, ("ada", "bo"), ada="Red Fox", bo="Blue Owl"))
    draft.enter(named(3, tablet="Guest", bo="Bobby"))
    assert names_in(draft) == {"ada": "Ada", "bo": "Bobby"}
    owning.begin_season(draft, None)
    draft.enter(named(4, ("bo",), tablet="Guest", bo="Pink Ant"))
    assert names_in(draft) == {"ada": "Ada", "bo": "Bobby"}


def test_a_name_that_a_partys_host_replaces_after_the_end_leaves_the_league():
    draft = with_members("ada", "bo")
    draft.enter(named(1, ada="Rude", bo="Bo"))
    owning.begin_season(draft, None)
    draft.enter(named(1, ("ada",), ada="Made Up", bo="Bo"))
    assert "Rude" not in str(standings_of(draft.state, 1, 0))


def test_a_result_on_its_way_does_not_bring_back_someone_who_was_erased():
    ada = "a" * 32
    owning.erase(draft := with_members(ada, "bo"), ada, {})
    draft.enter(result(1, (ada, "bo")))
    assert ada.encode() not in KIND.value(paid(KIND, draft.state))
    assert list(draft.state.league.rows) == ["bo"]


def test_a_full_lobby_forgets_neither_a_row_nor_a_replaced_name():
    rude = "a" * 32
    draft = with_members(rude, "ada", "bo", "passer-by")
    owning.rename(draft, rude, Random(0))
    draft.enter(result(1))
    door.enrol(draft, map(str, range(1997)), Random(0))
    assert list(draft.state.known)[:4] == [rude, "ada", "bo", "0"]
