"""What one address or socket may ask for. Each instance counts for itself."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.types import Scope

from shutbox.live.allowance import Allowance
from shutbox.live.rooms import NoSuchTable
from shutbox.settings import Settings
from shutbox_protocol.errors import Refusal

MAX_HEAD_BYTES = 32_768
MAX_BODY_BYTES = 4096
BODY_SECONDS = 10
REQUEST_SECONDS = 20
HELLO_SECONDS = 10
COMMANDS_A_SECOND = 50
COMMANDS_AT_ONCE = 200
REFUSALS_UNTIL_CLOSED = 100
TABLES_A_MINUTE = 300
WRONG_CODES_A_MINUTE = 300
COSTLY_READS_A_MINUTE = 1200
SOCKETS_FOR_AN_ADDRESS = 1000
MAX_ADDRESSES = 100_000


def address_of(scope: Scope) -> str:
    """The caller's address. An IPv6 home has a whole /64, so that counts as one."""
    host: str = (scope.get("client") or ("",))[0]
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


class PerMinute:
    """An allowance for each address."""

    def __init__(self, limit: int, what: str, is_on: bool) -> None:
        self._limit = limit
        self._message = f"Too many {what} from your network: the limit is {limit} a minute."
        self._is_on = is_on
        self._allowances: dict[str, Allowance] = {}  # least recently used first

    def check(self, address: str) -> None:
        allowance = self._allowances.get(address)
        if allowance and allowance.left() < 1:
            raise Refusal("rate_limited", f"{self._message} Wait a moment.")

    def count(self, address: str) -> None:
        if not self._is_on:
            return
        allowances = self._allowances
        allowance = allowances.pop(address, None) or Allowance(self._limit / 60, self._limit)
        allowance.take()
        while allowances:
            oldest = next(iter(allowances))
            if len(allowances) < MAX_ADDRESSES and not allowances[oldest].is_unused():
                break
            del allowances[oldest]
        allowances[address] = allowance

    def take(self, address: str) -> None:
        self.check(address)
        self.count(address)


class Limits:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.new_tables = PerMinute(TABLES_A_MINUTE, "new tables", settings.rate_limits)
        self.costly_reads = PerMinute(COSTLY_READS_A_MINUTE, "requests", settings.rate_limits)
        self._wrong_codes = PerMinute(WRONG_CODES_A_MINUTE, "wrong codes", settings.rate_limits)
        self._sockets_by_address: Counter[str] = Counter()
        self.sockets = 0

    def commands(self) -> Allowance | None:
        return (
            Allowance(COMMANDS_A_SECOND, COMMANDS_AT_ONCE) if self._settings.rate_limits else None
        )

    @contextmanager
    def looking_up(self, address: str) -> Iterator[None]:
        """Past the limit even right codes are refused, or guessing would go on as before."""
        self._wrong_codes.check(address)
        try:
            yield
        except NoSuchTable:
            self._wrong_codes.count(address)
            raise

    def socket_opened(self, address: str) -> None:
        if self.sockets >= self._settings.max_sockets:
            raise Refusal("rate_limited", "This server is full. Try again in a few minutes.")
        if (
            self._settings.rate_limits
            and self._sockets_by_address[address] >= SOCKETS_FOR_AN_ADDRESS
        ):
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
