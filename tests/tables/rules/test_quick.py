from shutbox.tables.rules import quick
from tests.rig.tabletop import Tabletop, origin, refused


def quick_table(*players):
    return Tabletop(*players, draft=quick.new_quick_table(origin(), "main", "ada"))


def check_holds(game, after, *online):
    game.now += after
    game.edit(lambda draft: quick.check_holds(draft, online))


def test_nobody_hosts_a_quick_table_and_it_starts_when_full():
    game = quick_table("ada", "bo", "cy")
    for type, fields in [("start", {}), ("kick", {"seat": 1}), ("configure", {"title": "x"})]:
        with refused("not_allowed", "quick-play"):
            game.do("ada", type, **fields)
    game.do("di", "sit", name="di")
    assert game.table.phase == "playing"


def test_two_players_start_after_a_countdown_that_stops_if_one_leaves():
    game = quick_table("ada", "bo")
    assert game.table.starts_at == game.now + 10_000
    game.do("bo", "leave")
    assert game.table.starts_at is None
    game.do("ada", "add_bot", level="easy")
    check_holds(game, 9_999, "ada")
    assert game.table.phase == "waiting"
    check_holds(game, 1, "ada")
    assert (game.table.phase, game.table.starts_at) == ("playing", None)


def test_a_late_arrival_has_time_to_sit():
    game = quick_table("ada", "bo")
    game.now += 9_900
    game.edit(lambda draft: quick.hold(draft, "cy"))
    assert game.table.starts_at == game.now + 3_000


def test_a_seat_that_is_never_taken_is_freed_after_15_seconds():
    game = quick_table()
    check_holds(game, 14_999, "ada")
    assert game.table.seats[0].away
    check_holds(game, 1, "ada")
    assert (game.table.seats[0], game.due) == (None, None)


def test_a_seat_is_freed_only_after_15_seconds_offline_without_a_break():
    game = quick_table("ada")
    check_holds(game, 0)
    check_holds(game, 14_000, "ada")
    check_holds(game, 1_000)
    check_holds(game, 14_999)
    assert game.table.seats[0]
    check_holds(game, 1)
    assert game.table.seats[0] is None


def test_a_countdown_never_starts_a_match_against_someone_who_has_gone():
    game = quick_table("ada", "bo")
    check_holds(game, 10_000, "ada")
    assert (game.table.phase, game.table.starts_at) == ("waiting", None)
