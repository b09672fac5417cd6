"""Whose word is taken for a caller's address."""

import ipaddress
from typing import Any, cast

from starlette.types import ASGIApp

_MAPPED_PREFIX_BITS = 96


def behind(proxies: tuple[str, ...], app: ASGIApp) -> ASGIApp:
    """Take the caller's address from X-Forwarded-For, when one of these proxies sent it."""
    if not proxies:
        return app
    # Imported here, so that an app which mounts ours and names no proxy never loads uvicorn.
    from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

    # To a server that listens on `::`, 127.0.0.1 is ::ffff:127.0.0.1.
    mapped = [
        f"::ffff:{network.network_address}/{_MAPPED_PREFIX_BITS + network.prefixlen}"
        for network in map(ipaddress.ip_network, proxies)
        if network.version == 4
    ]
    return cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), [*proxies, *mapped]))
