import pytest

from shutbox.tables.rules import absence, setup
from tests.rig.tabletop import Tabletop, origin, refused


def names(game):
    return [seat and seat.name for seat in game.table.seats]


def test_a_newcomer_takes_the_lowest_free_seat_until_the_table_is_full():
    game = Tabletop("ada", "bo", "cy", seats=3)
    with refused("table_full"):
        game.do("di", "sit", name="di")
    game.do("bo", "leave")
    game.do("di", "sit", name="di")
    assert names(game) == ["ada", "di", "cy"]


def test_sitting_again_replaces_name_and_entropy_only_before_the_start():
    game = Tabletop("ada", "bo", "cy")
    assert game.do("ada", "sit", name="ada") == []
    game.do("ada", "sit", name="Ada L", entropy="a1")
    game.do("cy", "sit", name="cy", entropy="c3")
    game.do("ada", "start")
    assert game.do("ada", "sit", name="Other", entropy="zz") == []
    assert (names(game)[0], game.table.salt) == ("Ada L", "a1,,c3")


def test_the_start_frees_seats_that_are_away_and_leaves_their_entropy_out():
    game = Tabletop("ada")
    game.do("bo", "sit", name="bo", entropy="b2")
    game.do("ada", "stand_in", seat=1, online={"ada"})
    game.do("ada", "start")
    assert (names(game), game.table.salt) == (["ada", None, None, None], "")


def test_a_match_needs_a_person():
    game = Tabletop()
    game.do("ada", "add_bot", level="easy")
    with refused("not_allowed", "Someone must sit"):
        game.do("ada", "start")


@pytest.mark.parametrize(
    ("started", "player", "type", "fields", "code"),
    [
        (False, None, "sit", {"name": "x"}, "not_allowed"),
        (False, "bo", "start", {}, "not_allowed"),
        (False, "bo", "kick", {"seat": 0}, "not_allowed"),
        (False, "bo", "add_bot", {"level": "easy"}, "not_allowed"),
        (False, "bo", "configure", {"title": "x"}, "not_allowed"),
        (False, "eve", "leave", {}, "not_allowed"),
        (False, "ada", "roll", {"step": 1, "count": 2}, "wrong_phase"),
        (False, "ada", "kick", {"seat": 0}, "not_allowed"),
        (False, "ada", "kick", {"seat": 1, "player": "cy"}, "stale"),
        (False, "ada", "add_bot", {"level": "easy", "seat": 1}, "stale"),
        (True, "eve", "sit", {"name": "x"}, "wrong_phase"),
        (True, "ada", "start", {}, "wrong_phase"),
        (True, "ada", "configure", {"title": "x"}, "wrong_phase"),
        (True, "ada", "add_bot", {"level": "easy"}, "wrong_phase"),
        (True, "eve", "roll", {"step": 1, "count": 2}, "not_allowed"),
        (True, "bo", "roll", {"step": 1, "count": 2}, "not_your_turn"),
        (True, "bo", "roll", {"step": 2, "count": 2}, "stale"),
        (True, "ada", "roll", {"step": 1, "count": 1}, "illegal_move"),
    ],
)
def test_a_command_out_of_place_gets_the_contracts_error(started, player, type, fields, code):
    game = Tabletop.playing("ada", "bo") if started else Tabletop("ada", "bo")
    with refused(code):
        game.do(player, type, **fields)


def test_only_the_host_calls_a_stand_in_unless_the_host_is_offline():
    game = Tabletop.playing("ada", "bo", "cy")
    with refused("not_allowed", "Only the host"):
        game.do("bo", "stand_in", seat=2, online={"ada", "bo"})
    with refused("not_allowed", "online"):
        game.do("ada", "stand_in", seat=1, online={"ada", "bo"})
    with refused("not_allowed"):
        game.do("eve", "stand_in", seat=0, online={"bo"})
    game.do("bo", "stand_in", seat=0, online={"bo"})
    assert [seat.away for seat in game.table.seats[:3]] == [True, False, False]


@pytest.mark.parametrize("started", [False, True])
def test_a_removed_player_cannot_come_back(started):
    game = Tabletop.playing("ada", "bo") if started else Tabletop("ada", "bo")
    game.do("ada", "kick", seat=1, player="bo")
    assert game.table.seats[1].away if started else game.table.seats[1] is None
    with refused("not_allowed", "removed"):
        game.do("bo", "sit", name="bo")


def test_nobody_is_removed_from_a_listed_match_in_play():
    game = Tabletop("ada", "bo", lobby="main")
    game.do("ada", "start")
    with refused("not_allowed", "listed"):
        game.do("ada", "kick", seat=1)


def test_a_host_who_leaves_passes_the_table_to_a_person():
    game = Tabletop("ada")
    game.do("ada", "add_bot", level="easy")
    game.do("bo", "sit", name="bo")
    game.do("ada", "leave")
    assert game.table.host == "bo"


def test_an_offline_host_is_replaced_by_someone_who_is_online():
    game = Tabletop("ada", "bo", "cy")
    game.edit(lambda draft: absence.go_on_without(draft, ["ada"], {"ada", "cy"}))
    assert game.table.host == "ada"
    game.edit(lambda draft: absence.go_on_without(draft, ["ada"], {"cy"}))
    assert game.table.host == "cy"


def test_configure_changes_only_what_it_names_and_a_listed_table_gets_a_clock():
    game = Tabletop(rules={"tiles": 12}, title="Friday")
    game.do("ada", "configure", rules={"rounds": 3}, lobby=" Room 4B")
    table = game.table
    assert (table.title, table.rules.tiles, table.rules.rounds) == ("Friday", 12, 3)
    assert (table.lobby, table.turn_seconds) == ("room-4b", 30)
    with refused("bad_message", "needs a clock"):
        game.do("ada", "configure", turn_seconds=0)
    assert game.do("ada", "configure", title="Friday") == []


def test_a_rematch_keeps_options_bots_and_bans_and_holds_each_persons_seat():
    game = Tabletop("ada", "bo", "cy", rules={"tiles": 10}, coach=True, turn_seconds=9)
    game.do("ada", "add_bot", level="expert")
    game.do("ada", "start")
    game.do("ada", "kick", seat=1)
    new = setup.rematch_of(game.state, origin(b"n" * 32), "cy").table
    assert [seat and (seat.name, seat.away) for seat in new.seats] == [
        ("ada", True),
        None,
        ("cy", True),
        ("Expert bot", False),
    ]
    assert (new.host, new.removed, new.rules.tiles) == ("cy", ("bo",), 10)
    assert (new.coach, new.turn_seconds) == (True, 9)
    assert new.commitment != game.table.commitment
