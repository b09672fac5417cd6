"""What one address, player or socket may ask for. Each instance counts for itself."""

from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

from shutbox.engine.refusals import NoSuchRoom
from shutbox.settings import Settings
from shutbox.web.shares import Shares
from shutbox.web.token_bucket import MAX_KEYS, Limit, TokenBucket
from shutbox_protocol.errors import Refusal

# One request
MAX_HEAD_BYTES = 32_768
MAX_TARGET_BYTES = 2048  # its path, once unescaped, and its query
MAX_HEADERS = 100
MAX_PIECES = 1000  # the reads and chunks that it comes in
MAX_PIPELINED = 16
MAX_BODY_BYTES = 4096
BODY_SECONDS = 10
REQUEST_SECONDS = 20

# One socket, or one player
HELLO_SECONDS = 10
COMMANDS_A_SECOND = 50
COMMANDS_AT_ONCE = 200
REFUSALS_UNTIL_CLOSED = 100
PICKS_A_SECOND = 15
PICKS_AT_ONCE = 60
REACTIONS_A_SECOND = 0.5
REACTIONS_AT_ONCE = 3

# One room. A change is any command that stores something and is not a move.
SPECTATOR_REACTIONS_A_SECOND = 3
SPECTATOR_REACTIONS_AT_ONCE = 6
CHANGES_A_SECOND = 1
CHANGES_AT_ONCE = 60
CROWDS_CHANGES_A_SECOND = 2  # at a party or a hosted lobby
CROWDS_CHANGES_AT_ONCE = 800

# One address, which may be a whole school's. Its share of the CPU is in `shares.py`.
TABLES_A_MINUTE = 800
WRONG_CODES_A_MINUTE = 300
SERIES_NAMES_A_MINUTE = 60  # each is stored again in every later challenge of its series
LOBBY_NAMES_A_MINUTE = 300  # that it has not asked for before
SOCKETS_FOR_AN_ADDRESS = 2000
MAX_WAITING_FOR_AN_ADDRESS = 5000
CLAIMS_A_DAY = 60
NEW_MEMBERS_AN_HOUR = 800
BYTES_A_DAY = 100 * 10**6
NEW_ROOM_BYTES = 2000  # what a new room counts as, against BYTES_A_DAY
MOVES_A_SECOND_WHEN_FULL = 10

TOO_MANY_REACTIONS = "That is a lot of reactions. Wait a moment."
TOO_FAST = f"Slow down: the limit is {COMMANDS_A_SECOND} commands a second."


def per_minute(limit: int, what: str, is_on: bool) -> Limit:
    message = f"Too many {what} from your network: the limit is {limit} a minute. Wait a moment."
    return Limit(limit / 60, limit, message, is_on)


class Limits:
    """Each `may_` method counts what is about to be done, or raises `Refusal`."""

    def __init__(self, settings: Settings) -> None:
        self._most_sockets = settings.max_sockets
        self.are_on = on = settings.rate_limits
        self.shares = Shares(on)
        self._new_tables = per_minute(TABLES_A_MINUTE, "new tables", on)
        self._wrong_codes = per_minute(WRONG_CODES_A_MINUTE, "wrong codes", on)
        self._lobby_names = per_minute(LOBBY_NAMES_A_MINUTE, "different lobbies", on)
        self.series_names = per_minute(SERIES_NAMES_A_MINUTE, "new names in a series", on)
        self._named: OrderedDict[tuple[str, str], None] = OrderedDict()  # least recent first
        self.picks = Limit(PICKS_A_SECOND, PICKS_AT_ONCE, "That is a lot of picks. Slow down.", on)
        self.reactions = Limit(REACTIONS_A_SECOND, REACTIONS_AT_ONCE, TOO_MANY_REACTIONS)
        self.crowd_reactions = Limit(
            SPECTATOR_REACTIONS_A_SECOND, SPECTATOR_REACTIONS_AT_ONCE, TOO_MANY_REACTIONS
        )
        too_many = "That is a lot of changes. Wait a moment."
        self.changes = Limit(CHANGES_A_SECOND, CHANGES_AT_ONCE, too_many, on)
        self.crowds_changes = Limit(CROWDS_CHANGES_A_SECOND, CROWDS_CHANGES_AT_ONCE, too_many, on)
        claimed = f"Your network has claimed {CLAIMS_A_DAY} lobbies today, which is the limit."
        self.claims = Limit(CLAIMS_A_DAY / 86_400, CLAIMS_A_DAY, claimed, on)
        crowded = "Too many newcomers to this lobby from your network. Try again in a minute."
        self.new_members = Limit(NEW_MEMBERS_AN_HOUR / 3600, NEW_MEMBERS_AN_HOUR, crowded, on)
        full = f"Your network has stored {BYTES_A_DAY // 10**6} MB today, which is the limit."
        self.stored_bytes = Limit(BYTES_A_DAY / 86_400, BYTES_A_DAY, f"{full} Try later.", on)
        self._moves_when_full = Limit(
            MOVES_A_SECOND_WHEN_FULL, COMMANDS_AT_ONCE, f"{full} Play more slowly.", on
        )
        self._sockets_by_address: Counter[str] = Counter()
        self.sockets = 0

    def commands(self) -> TokenBucket | None:
        return TokenBucket(COMMANDS_A_SECOND, COMMANDS_AT_ONCE) if self.are_on else None

    def may_make_room(self, address: str) -> None:
        self.stored_bytes.check(address)
        self._new_tables.take(address)
        self.stored_bytes.count(address, NEW_ROOM_BYTES)

    def may_store_room(self, address: str) -> None:
        """For a room that is listed nowhere and never plays by itself, such as a daily go."""
        self.stored_bytes.check(address)
        self.stored_bytes.count(address, NEW_ROOM_BYTES)

    def may_move(self, address: str) -> None:
        """A match that has begun can always be finished, if slowly."""
        if self.stored_bytes.is_spent(address):
            self._moves_when_full.take(address)

    async def change(
        self,
        address: str,
        counted: Iterable[tuple[Limit, Hashable]],
        work: Callable[[], Awaitable[int]],
        *,
        is_needed: bool = False,
    ) -> int:
        """Do `work`, a change that is not a move, and return how many bytes it stored.

        It counts against each limit in `counted`, under that key, only if it stores something.
        An address that has used up its bytes may make only a change that `is_needed` to play on.
        """
        (self.may_move if is_needed else self.stored_bytes.check)(address)
        with ExitStack() as refunds:
            for limit, key in counted:
                limit.take(key)
                refunds.callback(limit.refund, key)
            if stored := await work():
                refunds.pop_all()
            return stored

    @contextmanager
    def looking_up(self, guesser: str) -> Iterator[None]:
        """Count a `NoSuchRoom` as a wrong code.

        Past the limit even right codes are refused, or a guesser could still tell them apart.
        """
        self._wrong_codes.check(guesser)
        try:
            yield
        except NoSuchRoom:
            self._wrong_codes.count(guesser)
            raise

    def may_name_lobby(self, guesser: str, name: str) -> None:
        """No lobby name is wrong, so each one that is new to the caller counts as a guess."""
        if (guesser, name) not in self._named:
            self._lobby_names.take(guesser)
        self._named[guesser, name] = None
        self._named.move_to_end((guesser, name))
        if len(self._named) > MAX_KEYS:
            self._named.popitem(last=False)

    def wrong_code(self, guesser: str) -> None:
        """Count a wrong code whose refusal is not a `NoSuchRoom`."""
        self._wrong_codes.count(guesser)

    def is_full(self) -> bool:
        return self.sockets >= self._most_sockets

    def socket_opened(self, address: str) -> None:
        if self.is_full():
            raise Refusal("rate_limited", "This server is full. Try again in a few minutes.")
        if self.are_on and self._sockets_by_address[address] >= SOCKETS_FOR_AN_ADDRESS:
            raise Refusal(
                "rate_limited",
                f"Your network has {SOCKETS_FOR_AN_ADDRESS} connections open, which is the limit. "
                "Close some tabs.",
            )
        self.sockets += 1
        self._sockets_by_address[address] += 1

    def socket_closed(self, address: str) -> None:
        self.sockets -= 1
        self._sockets_by_address[address] -= 1
        if not self._sockets_by_address[address]:
            del self._sockets_by_address[address]
