import json

import pytest
from click.testing import CliRunner

from shutbox.cli import main
from tests.rig.processes import shutbox
from tests.rig.tabletop import Tabletop


@pytest.fixture
def updates():
    game = Tabletop(rules={"rounds": 2})
    game.do("ada", "sit", name="Zoë", entropy="a1")
    game.do("ada", "start")
    while turn := game.turn:
        game.move(turn.moves[0] if turn.moves else turn.can_roll[0])
    return game.updates


@pytest.fixture
def verify(tmp_path):
    def run(content, *flags, encoding="utf-8"):
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        (tmp_path / "match.json").write_text(text, encoding)
        result = CliRunner().invoke(main, ["verify", str(tmp_path / "match.json"), *flags])
        return result.exit_code, result.output

    return run


async def test_a_match_is_checked_from_its_link_once_it_is_over(server, visitors):
    code, ada = await visitors.match(server, rules={"rounds": 1})
    assert "not over" in shutbox("verify", f"{server.url}/t/{code}").stderr
    await ada.play_out()
    noted = ("--entropy", "e1", "--commitment", ada.table["commitment"].upper())
    result = shutbox("verify", f"{server.url}/t/{code}/replay", *noted)
    assert result.returncode == 0 and f"All {len(ada.events('rolled'))} rolls" in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_history_is_read_however_it_was_saved(verify, updates, encoding):
    for content in (updates, {"updates": updates, "more": False}):
        assert verify(content, encoding=encoding)[0] == 0


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ((3, "events", 0, "dice"), [7, 7], "roll at step 1"),
        ((3, "changes", "turn", "dice"), [7, 7], "roll at step 1"),
        ((3, "events", 0, "step"), 2, "should be step 1"),
        ((-1, "changes", "seed"), "00" * 32, "seed does not match"),
        ((-1, "changes", "commitment"), "00" * 32, "commitment changed"),
        ((2, "changes", "salt"), "b2", "the seed and salt give"),
    ],
)
def test_an_altered_roll_seed_or_salt_is_caught(verify, updates, path, value, message):
    place = updates
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    status, said = verify(updates)
    assert status == 1 and message in said


def test_what_the_player_noted_before_the_start_is_checked(verify, updates):
    assert verify(updates, "--entropy", "a")[0] == 1
    assert verify(updates, "--commitment", "00" * 32)[0] == 1


def test_something_that_is_not_a_whole_history_is_never_passed(verify, updates):
    for content in ("", "<html>", "[" * 9999, [], {"seq": 1}, [1], updates[1:], updates[:-1]):
        assert verify(content)[0] == 2
    assert "only one page" in verify({"updates": updates[:5], "more": True})[1]
