"""The protocol's JSON Schema. `make schema` writes it to `protocol/schema.json`."""

import json

import msgspec

from shutbox_protocol import answers
from shutbox_protocol.commands import Command
from shutbox_protocol.messages import Message
from shutbox_protocol.options import NewTable


def schema() -> str:
    bodies = [
        kind
        for kind in vars(answers).values()
        if isinstance(kind, type) and kind.__module__ == answers.__name__
    ]
    (command, message, *_), definitions = msgspec.json.schema_components(
        [Command, Message, NewTable, *bodies]
    )
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The Shutbox protocol",
        "anyOf": [{"$ref": "#/$defs/Command"}, {"$ref": "#/$defs/Message"}],
        "$defs": {"Command": command, "Message": message, **definitions},
    }
    return json.dumps(document, indent=2) + "\n"


if __name__ == "__main__":
    print(schema(), end="")
