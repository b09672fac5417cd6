import pytest


async def odds(visitors, server, **params):
    return (await visitors.get(server, "/api/odds", **params)).json()


async def test_with_no_parameters_the_odds_are_a_full_boxs(server, visitors):
    found = await odds(visitors, server)
    assert found["shut_chance"] == pytest.approx(956177159 / 9795520512, abs=1e-9)
    assert (found["expected_score"], found["moves"]) == (pytest.approx(11.009208593, abs=1e-9), [])


@pytest.mark.parametrize(("goal", "best"), [("", [3, 6]), (" Most-Shuts", [1, 8])])
async def test_moves_are_ranked_for_the_goal(server, visitors, goal, best):
    moves = (await odds(visitors, server, open="8, 6,3 1", roll="4,5", goal=goal))["moves"]
    assert len(moves) == 2 and moves[0]["tiles"] == best


async def test_the_open_tiles_default_to_the_starting_tiles(server, visitors):
    found = await odds(visitors, server, start="low")
    assert found["shut_chance"] == pytest.approx(0.220818, abs=5e-7)
    assert found["expected_score"] == pytest.approx(3.698454587, abs=1e-9)
    assert await odds(visitors, server, start="odd") == await odds(
        visitors, server, open="1,3,5,7,9"
    )


@pytest.mark.parametrize(("typed", "longest"), [("true", 2), ("False", 3), ("", 3)])
async def test_the_odds_offer_three_tiles_unless_two_is_the_most(server, visitors, typed, longest):
    moves = (await odds(visitors, server, roll="4,5", two_at_most=typed))["moves"]
    assert max(len(move["tiles"]) for move in moves) == longest


async def test_a_shut_box_and_a_roll_with_no_move_have_odds_too(server, visitors):
    shut = await odds(visitors, server, open="")
    assert (shut["shut_chance"], shut["expected_score"]) == (1, 0)
    assert (await odds(visitors, server, open="2,9", roll="3,3"))["moves"] == []


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"tiles": "11"}, '"tiles" must be 9, 10 or 12.'),
        ({"split": "some"}, '"any", "faces" or "single"'),
        ({"two_at_most": "maybe"}, '"two_at_most" must be true or false.'),
        ({"opn": "1"}, 'Unknown parameter "opn"'),
        ({"open": "1,12"}, 'For a bigger box, set "tiles"'),
        ({"open": "1,1"}, "tile 1 twice"),
        ({"open": "6-1"}, "from 1 to 9"),
        ({"open": "9" * 2000}, "from 1 to 9"),
        ({"roll": "9"}, "4,5 for a roll of 9"),
        ({"roll": "1,2,3"}, "each die"),
        ({"roll": "4"}, "One die is not allowed"),
    ],
)
async def test_a_bad_position_is_explained(server, visitors, params, message):
    problem = await odds(visitors, server, **params)
    assert problem["code"] == "bad_message" and message in problem["message"]


async def test_an_expert_bots_review_is_perfect_over_a_history_of_many_pages(server, visitors):
    code, ada = await visitors.table(server, rules={"rounds": 20})
    for level in ("expert", "easy", "medium"):
        await ada.do("add_bot", level=level)
    await ada.do("start")
    await ada.play_out()
    _, expert, easy, _ = (await visitors.get(server, f"/api/tables/{code}/review")).json()["seats"]
    assert ada.seq > 500 and len(expert["turns"]) == 20
    assert expert["accuracy"] == 1 > easy["accuracy"]
