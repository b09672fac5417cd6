"""Who is calling: the player behind a secret, and the address that limits and blocks count."""

import hashlib
import ipaddress
from functools import cache, lru_cache, partial
from typing import Any, cast

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

HOME_PREFIX_BITS = 64
_MAPPED_PREFIX_BITS = 96


def player_of(secret: str) -> str:
    """32 hex digits. Anyone who sends those as their secret only becomes another player."""
    return hashlib.sha256(b"shutbox player:" + secret.encode()).hexdigest()[:32]


def address_of(scope: Scope) -> str:
    return home_of((scope.get("client") or ("",))[0])


def guesser_of(scope: Scope) -> str:
    """The key under which wrong codes and new lobby names are counted.

    Any site can make a pupil's browser ask us for wrong codes. So a browser's request that may not
    come from our own page is counted under a second key, and can't lock the school out.
    """
    address, headers = address_of(scope), Headers(scope=scope)
    is_own = (
        not headers.get("user-agent", "").startswith("Mozilla/")
        # Another site can't add a header. Over plain HTTP, this is the only sign that a GET has.
        or "shutbox-secret" in headers
        or headers.get("sec-fetch-site") == "same-origin"
        or headers.get("origin", "").partition("://")[2] == headers.get("host")
    )
    return address if is_own else f"{address}, for another site"


def home_of(host: str, prefix_bits: int = HOME_PREFIX_BITS) -> str:
    """An IPv6 home has a whole /64, so that counts as one address."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    rest = address.max_prefixlen - prefix_bits
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> rest << rest))


@lru_cache(maxsize=1024)
def is_among(proxies: tuple[str, ...], host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in ipaddress.ip_network(proxy) for proxy in proxies)


def behind(proxies: tuple[str, ...], app: ASGIApp) -> ASGIApp:
    """Take the caller's address from X-Forwarded-For, when one of these proxies sent it."""
    trusting = cache(partial(_trusting, proxies, app))

    async def with_address(scope: Scope, receive: Receive, send: Send) -> None:
        await (trusting() if is_forwarded(scope) else app)(scope, receive, send)

    return with_address


def is_forwarded(scope: Scope) -> bool:
    return any(name == b"x-forwarded-for" for name, _ in scope["headers"])


def _trusting(proxies: tuple[str, ...], app: ASGIApp) -> ASGIApp:
    # Imported here, so that an app which mounts ours and has no proxy never loads uvicorn.
    from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

    # To a server that listens on `::`, 127.0.0.1 is ::ffff:127.0.0.1.
    mapped = [
        f"::ffff:{network.network_address}/{_MAPPED_PREFIX_BITS + network.prefixlen}"
        for network in map(ipaddress.ip_network, proxies)
        if network.version == 4
    ]
    return cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), [*proxies, *mapped]))
