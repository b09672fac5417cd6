import json
import re
from itertools import chain
from pathlib import Path
from typing import get_args

import jsonschema

from shutbox_protocol.commands import Command
from shutbox_protocol.events import Event
from shutbox_protocol.lobbies import LobbyCommand
from shutbox_protocol.messages import Message
from shutbox_protocol.parties.commands import PartyCommand
from shutbox_protocol.parties.events import PartyEvent
from shutbox_protocol.parties.messages import PartyMessage
from shutbox_protocol.schema import schema

PROTOCOL = Path(__file__).parents[2] / "protocol"


def test_the_committed_schema_is_current():
    assert (PROTOCOL / "schema.json").read_text() == schema(), "Run `make schema`."


def test_the_spec_names_every_command_message_and_event():
    spec = (PROTOCOL / "README.md").read_text()
    unions = (Command, Message, Event, PartyCommand, PartyMessage, PartyEvent, LobbyCommand)
    for kind in chain(*map(get_args, unions)):
        assert re.search(f"`{kind.__struct_config__.tag}[ `]", spec), kind


async def test_what_a_server_sends_fits_the_schema(server, visitors):
    definitions = json.loads(schema())["$defs"]
    code, ada = await visitors.match(server, rules={"rounds": 1})
    await ada.ask("start")
    await ada.ask("ping")
    await ada.play_out()
    await ada.until(lambda: ada.all("presence"))
    for name, values in [
        ("Message", ada.heard),
        ("TableState", [await visitors.state(server, code)]),
        ("HistoryPage", [(await visitors.get(server, f"/api/tables/{code}/history")).json()]),
    ]:
        validator = jsonschema.Draft202012Validator({"$defs": definitions, **definitions[name]})
        for value in values:
            validator.validate(value)
