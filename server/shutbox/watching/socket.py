"""The watch socket. It admits whoever a wall's socket would, and sends games in place of lists."""

from functools import partial

from shutbox.lobbies.feeds import Reading
from shutbox.lobbies.socket import LobbyParts, LobbySocket
from shutbox.watching.channels import Channels
from shutbox.web.conversation import Conversation, SocketEndpoint
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader
from shutbox_protocol.lobbies import Attend
from shutbox_protocol.watching import Skip, WatchCommand

# A skip's greeting is sent later, with those of others, so each command is charged a flat sum.
COMMAND_SECONDS = 0.0005


def watch_socket(services: Services, parts: LobbyParts, channels: Channels) -> SocketEndpoint:
    handler = partial(WatchSocket, parts, channels)
    return SocketEndpoint(services, CommandReader(WatchCommand), handler)


class WatchSocket(LobbySocket):
    def __init__(self, parts: LobbyParts, channels: Channels, conversation: Conversation) -> None:
        super().__init__(parts, conversation)
        self._is_wall, self.wants_masked = True, False  # Its channel masks what it shows.
        self._channels = channels

    async def do(self, command: Attend | Skip) -> int:
        if isinstance(command, Attend):
            return await super().do(command)
        self._channels.skip(self._outbox)
        return 0

    def take_busy_seconds(self) -> float:
        return COMMAND_SECONDS

    def end(self) -> None:
        self._stop_sending()
        super().end()

    def _send(self, reading: Reading) -> None:
        self._sent = reading.frames[False]
        self._channels.admit(self._outbox, reading)

    def _stop_sending(self) -> None:
        super()._stop_sending()
        self._channels.remove(self._outbox)
