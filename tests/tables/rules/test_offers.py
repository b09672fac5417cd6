from shutbox.tables.rules.offers import offers_to
from tests.rig.tabletop import Tabletop, plain


def offers(game, player, online=("ada", "bo")):
    return {name: v for name, v in plain(offers_to(game.state, player, online)).items() if v}


def test_before_the_start_the_host_is_offered_the_table_and_a_stranger_a_seat():
    game = Tabletop("ada", "bo", "cy")
    assert offers(game, "ada") == {
        "type": "offers",
        "commands": ["sit", "leave", "start", "add_bot", "configure", "react"],
        "stand_in": [2],
        "kick": [1, 2],
        "free": [1, 2],
    }
    assert offers(game, "eve") == {"type": "offers", "commands": ["sit", "react"]}
    assert offers(game, None) == {"type": "offers", "commands": ["react"]}


def test_in_play_a_guest_may_hurry_the_others_and_nothing_hangs_on_unknown_presence():
    game = Tabletop.playing("ada", "bo", "cy")
    assert offers(game, "bo") == {"type": "offers", "commands": ["leave", "react"], "hurry": [0, 2]}
    assert "hurry" not in offers(game, "bo", None)
    game.do("ada", "kick", seat=1)
    assert offers(game, "bo") == {"type": "offers", "kept_out": "removed"}


def test_the_host_is_offered_a_stand_in_only_for_someone_offline():
    game = Tabletop.playing("ada", "bo", "cy")
    assert offers(game, "ada", ("ada", "bo"))["stand_in"] == [2]
    assert "stand_in" not in offers(game, "ada", ("ada", "bo", "cy"))


def test_another_player_is_offered_a_stand_in_only_while_the_host_is_offline():
    game = Tabletop.playing("ada", "bo", "cy")
    assert offers(game, "bo", ("bo",))["stand_in"] == [0, 2]
    assert "stand_in" not in offers(game, "bo", ("ada", "bo"))
    assert "stand_in" not in offers(game, "eve", ("bo",))


def test_only_a_person_who_plays_bots_alone_is_offered_to_hurry_them():
    for people, bots, is_offered in (
        (["ada"], 1, True),
        (["ada"], 0, False),
        (["ada", "bo"], 1, False),
    ):
        game = Tabletop(*people)
        for _ in range(bots):
            game.do("ada", "add_bot", level="easy")
        assert "hurry_bots" not in offers(game, "ada")["commands"]
        game.do("ada", "start")
        assert ("hurry_bots" in offers(game, "ada")["commands"]) == is_offered


def test_everyone_is_told_the_ranking_once_the_match_is_over():
    game = Tabletop.playing("ada", "bo", rounds=1)
    game.end_turns_with(9, 2)
    assert offers(game, "eve")["ranking"] == {"seats": [1, 0], "counts": ["total"], "margin": 7}
