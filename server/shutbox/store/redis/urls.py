"""What a Redis URL says: where to ask, and how to log in."""

import re
from typing import Any, NamedTuple
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from redis.asyncio.connection import parse_url

from shutbox.store.contracts import CannotOpen

Address = tuple[str, int]

EXAMPLES = {
    "": "redis://host:6379/0",
    "sentinel": "redis+sentinel://host:26379,host:26379/name/0",
    "cluster": "redis+cluster://host:6379,host:6379",
}
_ESCAPES = (
    "In a password or user name, some characters must be escaped. Write %23 for #, %2F for /, "
    "%3F for ?, %5B for [, %5D for ] and %25 for %, and escape any character outside ASCII."
)


class RedisUrl(NamedTuple):
    mode: str  # a key of `EXAMPLES`
    place: str  # the hosts without the password, for messages
    options: dict[str, Any]  # for a connection to a primary
    seeds: tuple[Address, ...] = ()  # the sentinels, or some nodes of the cluster
    service: str = ""  # the sentinels' name for the primary


class _Mistake(ValueError):
    """Its text is ours, and repeats no part of the URL."""


def read_url(url: str) -> RedisUrl:
    """Raises `ValueError`, which `refusal_of` puts into words."""
    if re.search(r"#.*@|password=[^&]*#", url, re.DOTALL):
        raise _Mistake("it has a # in its password or user name")
    return _read_several_hosts(url) if _mode_of(url) else _read_one_host(url)


def refusal_of(url: str, error: Exception) -> CannotOpen:
    """A library's error may quote part of a password, so it is shown only if the URL has none."""
    may_have_password = "@" in url or "password=" in url
    is_safe = isinstance(error, _Mistake) or not may_have_password
    reason = error if is_safe else "part of it, or one of its options, can't be read"
    message = f"That is not a Redis URL: {reason}. One looks like {EXAMPLES[_mode_of(url)]}."
    return CannotOpen(f"{message} {_ESCAPES}" if may_have_password else message)


def _mode_of(url: str) -> str:
    return url.partition("://")[0].partition("+")[2]


def _read_one_host(url: str) -> RedisUrl:
    """A / or ? in a password ends the host early, and then the port, path or options are wrong."""
    parts = urlsplit(url)
    place = parts.netloc.rpartition("@")[2]
    if "," in place:
        raise _Mistake("several hosts need redis+sentinel:// or redis+cluster://")
    _port_of(parts)
    if parts.scheme == "unix" and place and ("@" in parts.path or "@/" in url):
        raise _Mistake("a socket's path must follow the @")
    if parts.scheme != "unix" and not re.fullmatch(r"/?\d*/?", parts.path):
        raise _Mistake("the database must be a number")
    if any("@" in name for name, _ in parse_qsl(parts.query, keep_blank_values=True)):
        raise _Mistake("it has an @ after its ?")
    return RedisUrl("", place or parts.path, dict(parse_url(url)))


def _read_several_hosts(url: str) -> RedisUrl:
    found = re.fullmatch(r"(\w+)\+(\w+)://([^/?]*@)?([^/?]*)/?([^?]*?)/?(\?.*)?", url, re.DOTALL)
    assert found
    scheme, mode, login, hosts, path, query = (each or "" for each in found.groups())
    service, _, db = path.partition("/") if mode == "sentinel" else ("", "", path)
    if mode == "sentinel" and (not service or "@" in service):
        raise _Mistake("the primary's name must follow the sentinels")
    plain = _read_one_host(f"{scheme}://{login}host/{db}{query}")
    if mode == "cluster" and plain.options.pop("db", 0):
        raise _Mistake("a Cluster has only database 0")
    del plain.options["host"]
    usual_port = 26379 if mode == "sentinel" else 6379
    seeds = tuple(_address(host.strip(), usual_port) for host in hosts.split(","))
    return RedisUrl(mode, hosts, plain.options, seeds, unquote(service))


def _address(typed: str, usual_port: int) -> Address:
    parts = urlsplit(f"//{typed}")
    if not parts.hostname:
        raise _Mistake("a host is missing")
    return parts.hostname, _port_of(parts) or usual_port


def _port_of(parts: SplitResult) -> int | None:
    try:
        return parts.port
    except ValueError:
        raise _Mistake("the port must be a number up to 65535") from None
