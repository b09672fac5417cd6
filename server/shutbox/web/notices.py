"""Log lines about troubles that only the operator can mend, and that come in floods."""

import logging
import math
import time

from starlette.types import Scope

from shutbox.settings import Settings
from shutbox.web.callers import is_among, is_forwarded
from shutbox.web.limits import Limits

NOTICE_GAP_SECONDS = 60
NEARLY_FULL = 0.9  # of --max-sockets
_RECENT_SECONDS = 600
UNTRUSTED_PROXY = "shutbox.untrusted_proxy"  # in the scope of a request that came through one

log = logging.getLogger(__name__)


class Notice:
    """A warning that is logged at most once a minute."""

    def __init__(self, logger: logging.Logger) -> None:
        self._logger = logger
        self._quiet_until = -math.inf

    def give(self, message: str) -> None:
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + NOTICE_GAP_SECONDS
            self._logger.warning("%s", message)

    def is_recent(self) -> bool:
        return time.monotonic() < self._quiet_until + _RECENT_SECONDS


class SocketNotices:
    """Says why sockets fail, or why a proxy's visitors all count as one address.

    It never gives a path, because a table's code is its key.
    """

    def __init__(self, settings: Settings, limits: Limits) -> None:
        self._most_sockets = settings.max_sockets
        self._limits = limits
        self._full = Notice(log)
        self._not_upgraded = Notice(log)
        self._proxies = settings.trusted_proxies
        self._untrusted = Notice(log)

    def is_nearly_full(self) -> bool:
        return self._limits.sockets >= self._most_sockets * NEARLY_FULL

    def are_sockets_blocked(self) -> bool:
        """One stray request proves nothing while other sockets get through."""
        return self._not_upgraded.is_recent() and not self._limits.sockets

    def look_at(self, scope: Scope) -> None:
        peer, port = scope.get("client") or ("", 0)
        # With no port, the server that runs this app has already put the visitor in its place.
        if port and is_forwarded(scope) and not is_among(self._proxies, peer):
            scope[UNTRUSTED_PROXY] = True
            self._untrusted.give(
                f"X-Forwarded-For came from {peer}, which is not a trusted proxy, so everyone "
                "behind it shares one address's limits. If that proxy is yours, add it to "
                "--trusted-proxies."
            )
        if scope["type"] == "websocket":
            if self._limits.sockets >= self._most_sockets:
                self._full.give(
                    f"This process has its {self._most_sockets} sockets, and is refusing more. "
                    "Raise --max-sockets and the limit on open files, or add an instance."
                )
        elif "/ws/" in scope["path"] and b"sec-websocket-key" in dict(scope["headers"]):
            self._not_upgraded.give(
                "A WebSocket arrived as a plain request, so a proxy is not passing WebSockets on, "
                "and nobody behind it can play. It must use HTTP/1.1 and forward the Upgrade and "
                "Connection headers, as deploy/nginx.conf does."
            )
