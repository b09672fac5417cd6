"""Starting at once with a bot, and bots that don't keep their one opponent waiting."""

import msgpack

from shutbox.tables.rules import quick
from shutbox_protocol.codec import encode
from shutbox_protocol.commands import AddBot
from tests.rig.tabletop import PAUSE, Tabletop, refused
from tests.tables.rules.test_quick import check_holds, quick_table


def at_a_bots_turn(*players):
    game = Tabletop(*players)
    game.do("ada", "add_bot", level="easy")
    game.do("ada", "start")
    game.end_turns_with(*[1] * len(players))
    return game


def test_hurried_bots_move_at_once_until_the_persons_turn():
    game = at_a_bots_turn("ada")
    assert game.due == game.now + PAUSE
    game.do("ada", "hurry_bots")
    began = game.now
    while game.turn.seat == 1:
        game.let_time_pass()
    assert (game.now, game.due, game.turn.round) == (began, None, 2)


def test_asking_again_to_hurry_the_bots_changes_nothing():
    game = at_a_bots_turn("ada")
    game.do("ada", "hurry_bots")
    before = game.state
    assert (game.do("ada", "hurry_bots"), game.state) == ([], before)


def test_bots_keep_their_pause_at_a_table_with_another_person_even_one_who_is_away():
    game = at_a_bots_turn("ada", "bo")
    game.do("bo", "leave")
    with refused("not_allowed", "other people"):
        game.do("ada", "hurry_bots")
    assert game.due == game.now + PAUSE


def test_only_the_player_can_hurry_the_bots_and_only_during_the_match():
    with refused("not_allowed", "no seat"):
        at_a_bots_turn("ada").do("cy", "hurry_bots")
    with refused("wrong_phase"):
        Tabletop("ada").do("ada", "hurry_bots")


def test_a_bot_that_is_added_with_start_begins_a_quick_match_at_once_and_counts_once():
    game = quick_table("ada")
    events = game.do("ada", "add_bot", level="easy", seat=1, start=True)
    assert [event["type"] for event in events] == ["sat", "started"]
    assert (game.table.phase, game.table.starts_at) == ("playing", None)
    with refused("stale"):
        game.do("ada", "add_bot", level="easy", seat=1, start=True)


def test_someone_on_their_way_to_a_quick_table_still_has_time_to_sit():
    game = quick_table("ada")
    game.edit(lambda draft: quick.hold(draft, "bo"))
    game.do("ada", "add_bot", level="easy", start=True)
    assert game.table.starts_at == game.now + 3_000
    game.do("bo", "sit", name="bo")
    check_holds(game, 3_000, "ada", "bo")
    assert (game.table.phase, game.table.seats[1].name) == ("playing", "bo")


def test_at_a_hosted_table_a_bot_with_start_needs_the_host_and_someone_seated():
    game = Tabletop()
    with refused("not_allowed", "Someone must sit"):
        game.do("ada", "add_bot", level="easy", start=True)
    game.do("bo", "sit", name="bo")
    with refused("not_allowed", "Only the host"):
        game.do("bo", "add_bot", level="easy", start=True)
    game.do("ada", "add_bot", level="easy", start=True)
    assert game.table.phase == "playing"


def test_a_plain_add_bot_is_sent_without_the_field_that_older_servers_refuse():
    assert msgpack.unpackb(encode(AddBot("easy"))) == {"type": "add_bot", "level": "easy"}
