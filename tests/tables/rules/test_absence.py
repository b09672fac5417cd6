from shutbox.tables.rules import absence, oversight
from tests.rig.tabletop import Tabletop, refused


def go_on_without(game, overdue, online):
    return game.edit(lambda draft: absence.go_on_without(draft, overdue, online))


def names(game):
    return [seat and seat.name for seat in game.table.seats]


def test_a_countdown_hands_an_idle_seat_to_a_stand_in_and_it_can_be_taken_back():
    game = Tabletop.playing("ada", "bo")
    assert game.do("bo", "hurry", online={"ada"}, step=1) == [{"type": "hurried", "seat": 0}]
    assert game.turn.hurried and game.due == game.now + 30_000
    game.now += 5000
    assert game.do("bo", "hurry", online={"ada"}, step=1) == []
    assert game.let_time_pass()[0] == {"type": "went_away", "seat": 0, "reason": "clock"}
    game.do("ada", "sit", name="ada")
    assert not game.table.seats[0].away and game.due is None


def test_a_move_ends_the_countdown():
    game = Tabletop.playing("ada", "bo")
    game.do("bo", "hurry", online={"ada"}, step=1)
    game.roll(4, 5)
    assert (game.turn.hurried, game.due) == (False, None)
    with refused("stale"):
        game.do("bo", "hurry", step=1)


def test_a_clock_is_cut_short_only_for_someone_offline_and_never_extended():
    game = Tabletop.playing("ada", "bo", turn_seconds=600)
    with refused("not_allowed", "online"):
        game.do("bo", "hurry", online={"ada"}, step=1)
    game.do("bo", "hurry", step=1)
    assert game.due == game.now + 10_000
    short = Tabletop.playing("ada", "bo", turn_seconds=3)
    short.do("bo", "hurry", step=1)
    assert short.due == short.now + 3000


def test_only_someone_who_is_kept_waiting_starts_a_countdown():
    game = Tabletop.playing("ada", "bo")
    game.do("bo", "leave")
    for player in ("ada", "bo", "eve"):
        with refused("not_allowed"):
            game.do(player, "hurry", step=1)


def test_a_host_who_comes_back_has_the_table_again_however_often_it_was_passed_on():
    game = Tabletop("ada", "bo", "cy")
    go_on_without(game, ["ada"], {"bo", "cy"})
    go_on_without(game, ["bo"], {"cy"})
    assert (game.table.host, game.table.absent_host) == ("cy", "ada")
    assert go_on_without(game, [], {"ada"})[0] == {"type": "host_returned"}
    assert (game.table.host, game.table.absent_host) == ("ada", None)


def test_a_guest_who_hosts_for_a_while_cannot_let_back_someone_whom_the_host_removed():
    game = Tabletop("ada", "bo", "cy")
    game.do("ada", "kick", seat=2)
    go_on_without(game, ["ada"], {"bo"})
    with refused("not_allowed"):
        game.do("bo", "let_back", player="cy")
    go_on_without(game, [], {"ada"})
    game.do("ada", "let_back", player="cy")
    assert game.table.removed == ()


def test_a_host_whom_the_lobby_banned_does_not_come_back():
    game = Tabletop("ada", "bo")
    go_on_without(game, ["ada"], {"bo"})
    game.edit(lambda draft: oversight.bar(draft, "ada", "banned"))
    assert go_on_without(game, [], {"ada", "bo"}) == [] and game.table.host == "bo"


def test_a_host_who_leaves_passes_the_table_to_someone_online():
    game = Tabletop("ada", "bo", "cy")
    game.do("ada", "leave", online={"ada", "cy"})
    assert game.table.host == "cy"


def test_offline_strangers_lose_their_seats_only_at_a_listed_table_and_the_host_never():
    listed, private = Tabletop("ada", "bo", "cy", lobby="main"), Tabletop("ada", "bo", "cy")
    for game in (listed, private, listed):
        go_on_without(game, ["ada", "bo"], {"cy"})
    assert (names(listed), listed.table.removed) == (["ada", None, "cy", None], ())
    assert names(private) == ["ada", "bo", "cy", None]


def test_a_seat_can_be_freed_without_a_ban_before_the_start():
    game = Tabletop("ada", "bo")
    game.do("ada", "kick", seat=1, ban=False)
    assert names(game)[1] is None
    game.do("bo", "sit", name="bo")
    game.do("ada", "start")
    with refused("wrong_phase"):
        game.do("ada", "kick", seat=1, ban=False)
