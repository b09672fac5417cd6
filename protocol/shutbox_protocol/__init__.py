"""Talk to a Shutbox server. These names are the package's public surface."""

from shutbox_protocol.client import Client
from shutbox_protocol.errors import Refusal
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Table, Turn
from shutbox_protocol.web import create_party, create_table, fetch_history, join_lobby, new_secret

__all__ = [
    "Client",
    "Refusal",
    "Rules",
    "Table",
    "Turn",
    "create_party",
    "create_table",
    "fetch_history",
    "join_lobby",
    "new_secret",
]
