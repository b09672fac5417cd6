"""Bans, replaced names and a match's result, on the pure rules."""

import copy

import pytest

from shutbox.tables.display import Display
from shutbox.tables.rules import absence, oversight, quick, setup, timed
from shutbox.tables.rules.offers import offers_to
from shutbox_protocol import Refusal
from shutbox_protocol.commands import Configure
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.rules import Rules
from tests.rig.tabletop import Tabletop, origin, refused


def names(game):
    return [seat and seat.name for seat in game.table.seats]


def names_in_history(game):
    display = Display(game.state, str)
    changes = (display.alter(update)["changes"] for update in copy.deepcopy(game.updates))
    return {seat["name"] for each in changes for seat in each.get("seats", ()) if seat}


def points(game):
    return {each.player: each.points for each in oversight.result_of(game.state).players}


def rematch(game, host, **options):
    return Tabletop(draft=setup.rematch_of(game.state, origin(), host, **options))


def let_stand_in_end_turn(game):
    game.lay_out(13)  # No roll can close it.
    game.let_time_pass()


def test_someone_banned_in_mid_match_has_no_name_win_or_points_and_is_told_why_next_time_too():
    game = Tabletop.playing("ada", "bo", rounds=2)
    game.end_turns_with(9, 1, 1)
    game.edit(lambda draft: oversight.bar(draft, "bo", "banned"))
    game.end_turns_with(9)
    assert (names(game)[:2], game.table.winners) == (["ada", "…"], (0,))
    assert points(game) == {"ada": 1} and names_in_history(game) == {"ada", "…"}
    for table in (game, rematch(game, "ada")):
        offers = offers_to(table.state, "bo", {"bo"})
        assert (offers.commands, offers.kept_out) == ((), "banned")
        with pytest.raises(Refusal) as caught:
            table.do("bo", "sit", name="bo")
        assert caught.value.reason == "banned"


def test_a_ban_after_the_end_hides_the_name_and_leaves_the_result():
    game = Tabletop.playing("ada", "bo", rounds=1)
    game.end_turns_with(9, 1)
    result = oversight.result_of(game.state)
    game.edit(lambda draft: oversight.bar(draft, "bo", "banned"))
    assert names_in_history(game) == {"ada", "…"} and oversight.result_of(game.state) == result
    assert names(rematch(game, "ada"))[:2] == ["ada", None]
    game.edit(lambda draft: oversight.unbar(draft, "bo"))
    assert names(game)[:2] == ["ada", "bo"]


def test_the_host_can_let_someone_back_in_mid_match_and_after_a_rematch():
    game = Tabletop.playing("ada", "bo", rounds=1)
    game.do("ada", "kick", seat=1)
    with refused("not_allowed", "Only the host"):
        game.do("bo", "let_back", player="bo")
    game.do("ada", "let_back", player="bo")
    game.do("bo", "sit", name="bo")
    game.end_turns_with(9, 1)
    assert names(game)[1] == "bo" and points(game) == {"bo": 2, "ada": 1}
    again = rematch(game, "ada")
    again.do("ada", "kick", seat=1)
    assert [each.name for each in offers_to(again.state, "ada", ()).let_back] == ["bo"]
    again.do("ada", "let_back", player="bo")
    again.do("bo", "sit", name="bo")


def test_no_update_shows_a_replaced_name_even_of_someone_who_left_before_the_start():
    game = Tabletop("ada", "bo", "cy", rules={"rounds": 1})
    game.do("cy", "leave")
    game.do("ada", "start")
    game.end_turns_with(9, 1)
    game.edit(lambda draft: oversight.rename(draft, "cy", "Blue Owl"))
    assert names_in_history(game) == {"ada", "bo", "…"}
    game.edit(lambda draft: oversight.rename(draft, "bo", "Red Fox"))
    assert names_in_history(game) == {"ada", "Red Fox", "…"}
    assert oversight.result_of(game.state).made_up == ("bo",)


def test_the_winner_earns_although_the_loser_leaves_in_the_last_round():
    game = Tabletop.playing("ada", "bo", rounds=2)
    game.end_turns_with(1, 9)
    game.do("bo", "leave")
    let_stand_in_end_turn(game)
    game.end_turns_with(1)
    assert points(game) == {"ada": 2, "bo": 1}


def test_a_match_in_which_only_one_person_moved_does_not_count():
    game = Tabletop.playing("ada", "bo", rounds=1)
    game.do("bo", "leave")
    game.end_turns_with(1)
    let_stand_in_end_turn(game)
    assert game.table.phase == "finished" and points(game) == {}


def test_a_result_says_that_a_bot_won():
    game = Tabletop("ada", "bo", rules={"rounds": 1})
    game.do("ada", "add_bot", level="expert")
    game.do("ada", "start")
    game.end_turns_with(9, 8)
    game.lay_out(1)
    game.edit(lambda draft: timed.move_for_seat(draft, 2))
    result = oversight.result_of(game.state)
    assert result.bots_won == ("expert",) and not any(each.won for each in result.players)
    assert result.stand_ins_won == 0


def test_a_result_says_that_the_stand_in_won_for_someone_who_made_no_move():
    game = Tabletop.playing("ada", "bo", "cy", rounds=1)
    game.do("cy", "leave")
    game.end_turns_with(9, 8)
    game.lay_out(1)
    game.edit(lambda draft: timed.move_for_seat(draft, 2))
    result = oversight.result_of(game.state)
    assert result.stand_ins_won == 1 and [each.won for each in result.players] == [False, False]


def test_a_guest_who_hosts_for_a_while_cannot_ban_the_host_there_or_at_the_rematch():
    game = Tabletop("ada", "bo", rules={"rounds": 1})
    game.edit(lambda draft: absence.go_on_without(draft, ["ada"], {"bo"}))
    with refused("not_allowed", "only hosting"):
        game.do("bo", "configure", lobby="bos-own")
    game.do("bo", "start")
    game.end_turns_with(1, 2)
    again = rematch(game, "bo")
    assert offers_to(again.state, "bo", {"bo"}).kick == ()
    with refused("not_allowed", "only hosting"):
        again.do("bo", "kick", seat=0)


def test_the_second_sam_is_numbered():
    game = Tabletop()
    for player in ("ada", "bo", "bo", "cy"):
        game.do(player, "sit", name="Sam")
    assert names(game) == ["Sam", "Sam 2", "Sam 3", None]


def test_a_clockless_table_gets_a_clock_once_its_lobby_has_no_owner():
    game = Tabletop("ada")
    game.edit(lambda draft: setup.configure(draft, Configure(lobby="club"), is_hosted=True))
    assert [rematch(game, "ada", is_hosted=it).table.turn_seconds for it in (True, False)] == [
        0,
        30,
    ]
    game.do("ada", "configure", title="Friday")
    assert game.table.turn_seconds == 30


def test_only_a_quick_table_that_still_waits_takes_its_lobbys_new_rules():
    settings = LobbySettings(title="Club", rules=Rules(tiles=12))
    waiting, hosted = Tabletop(draft=quick.new_quick_table(origin(), "club", "ada")), Tabletop()
    for game in (waiting, hosted):
        game.edit(lambda draft: quick.follow_lobby(draft, settings))
    assert (waiting.table.rules.tiles, hosted.table.rules.tiles) == (12, 9)
