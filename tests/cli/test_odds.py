import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from shutbox.cli import main

DOCS = Path(__file__).parents[2] / "docs" / "bots.md"


def odds(line):
    return CliRunner().invoke(main, ["odds", *line.split()])


def test_the_example_in_the_docs_is_what_it_prints():
    line, printed = re.search(r"\$ shutbox odds (.*)\n([^`]*)", DOCS.read_text()).groups()
    assert odds(line).output == printed
    assert re.search(r"3 \+ 6 .*best for the score\n1 \+ 8 .*best for shutting", printed)


@pytest.mark.parametrize("typed", [" 1-6", " 1 2 3 4 5 6", "=6,5, 4 1 - 3", " 1–3;4+5+6"])
async def test_open_tiles_can_be_typed_in_many_ways_and_json_is_the_servers(
    typed, server, visitors
):
    served = await visitors.get(server, "/api/odds", open="1,2,3,4,5,6", roll="2,3", split="faces")
    assert (
        json.loads(odds(f"--open{typed} --roll 2 3 --split FACES --json").output) == served.json()
    )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--open 2,9 --roll 1,4", "The turn ends with 11."),
        ("--open 4-6 --goal most_shuts", "two dice           8.31%"),
        ("--start low", "5 and 6 open, before the roll:\n22.08% to shut the box"),
        ("--two-at-most --one-die low_total", "7.42% to shut"),
        ("--two-at-most true --one-die low_total", "7.42% to shut"),
        ("--two-at-most false", "9.76% to shut"),
        ("--open 0", "takes tiles from 1 to 9"),
    ],
)
def test_it_says_what_a_person_at_the_box_needs(line, said):
    assert said in odds(line).output
