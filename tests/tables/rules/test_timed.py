from tests.rig.tabletop import PAUSE, Tabletop, refused


def test_nothing_is_due_without_a_clock():
    assert Tabletop.playing().due is None


def test_two_missed_decisions_in_a_row_hand_the_seat_to_a_stand_in():
    game = Tabletop.playing("ada", "bo", turn_seconds=10)
    assert game.due == game.turn.deadline == game.now + 10_000
    assert game.let_time_pass()[0]["by"] == "clock"
    assert not game.table.seats[0].away
    assert game.let_time_pass()[-1]["by"] == "clock"
    assert game.table.seats[0].away and game.due == game.now + PAUSE
    with refused("not_allowed", "Sit to take it back"):
        game.move(2)
    assert game.let_time_pass()[0]["by"] == "stand_in"


def test_a_players_own_move_ends_their_run_of_misses():
    game = Tabletop.playing(turn_seconds=10)
    game.let_time_pass()
    game.move(game.turn.moves[0])
    game.let_time_pass()
    assert not game.table.seats[0].away


def test_alternating_leave_and_sit_never_moves_the_deadline():
    for players in (["ada"], ["ada", "bo"]):
        game = Tabletop.playing(*players, turn_seconds=10)
        deadline = game.turn.deadline
        for _ in range(11):
            game.now += 900
            game.do("ada", "leave")
            assert game.due <= deadline
            game.do("ada", "sit", name="ada")
            assert game.due == game.turn.deadline == deadline


def test_a_match_with_nobody_left_rests_until_someone_returns():
    game = Tabletop("ada", turn_seconds=10, rules={"goal": "first_shut"})
    game.do("ada", "add_bot", level="easy")
    game.do("ada", "start")
    game.do("ada", "leave")
    game.let_time_pass()
    assert (game.due, game.turn.deadline) == (None, None)
    game.now += 3_600_000
    game.do("ada", "sit", name="ada")
    assert game.due == game.turn.deadline == game.now + 10_000
