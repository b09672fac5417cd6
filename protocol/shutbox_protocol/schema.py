"""The protocol's JSON Schema. `make schema` writes it to `protocol/schema.json`."""

import json
from collections.abc import Iterable
from typing import Any, get_args

import msgspec

from shutbox_protocol import admin, answers, challenges, daily, lobbies, people, rosters
from shutbox_protocol.commands import Command
from shutbox_protocol.messages import Message
from shutbox_protocol.options import NewTable
from shutbox_protocol.parties import answers as party_answers
from shutbox_protocol.parties.commands import NewParty, PartyCommand
from shutbox_protocol.parties.messages import PartyMessage
from shutbox_protocol.rules import GOAL_COUNTS, HOUSE_RULES, START_TILES
from shutbox_protocol.watching import WatchCommand, WatchMessage

_FRAMES = {
    "Command": Command,
    "Message": Message,
    "LobbyCommand": lobbies.LobbyCommand,
    "PartyCommand": PartyCommand,
    "PartyMessage": PartyMessage,
    "WatchCommand": WatchCommand,
    "WatchMessage": WatchMessage,
}


def schema() -> str:
    bodies = [
        kind
        for module in (answers, party_answers, lobbies, daily, challenges, people, rosters, admin)
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
    ]
    schemas, definitions = msgspec.json.schema_components(
        [*_FRAMES.values(), NewTable, NewParty, *bodies]
    )
    _describe_rules(definitions["Rules"]["properties"])
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The Shutbox protocol",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in _FRAMES],
        "$defs": dict(zip(_FRAMES, schemas, strict=False)) | definitions,
    }
    return json.dumps(document, indent=2) + "\n"


def definitions_of(kinds: Iterable[Any], ref_template: str) -> dict[str, Any]:
    """The schemas, by name, of these types and all that they hold. One of them holds `Rules`."""
    _, definitions = msgspec.json.schema_components(kinds, ref_template=ref_template)
    _describe_rules(definitions["Rules"]["properties"])
    return definitions


def _describe_rules(properties: dict[str, dict[str, Any]]) -> None:
    for name, declared in HOUSE_RULES.items():
        properties[name]["description"] = declared.rule.about
        properties[name]["x-bears-on"] = declared.rule.bears_on
        properties[name]["x-in-parties"] = declared.rule.in_parties
        if "enum" in properties[name]:
            # msgspec sorts them, but the page offers them in the order of their declaration.
            properties[name]["enum"] = get_args(declared.type)
    properties["goal"]["x-counts"] = GOAL_COUNTS
    properties["start"]["x-tiles"] = START_TILES


if __name__ == "__main__":
    print(schema(), end="")
