"""What a Redis URL says: where to ask, and how to log in."""

import re
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import parse_url

Address = tuple[str, int]

EXAMPLES = {
    "": "redis://host:6379/0",
    "sentinel": "redis+sentinel://host:26379,host:26379/name/0",
    "cluster": "redis+cluster://host:6379,host:6379",
}


class RedisUrl(NamedTuple):
    mode: str  # a key of `EXAMPLES`
    place: str  # for messages, so without the password
    options: dict[str, Any]  # for a connection to a primary
    seeds: tuple[Address, ...] = ()  # the sentinels, or some nodes of the cluster
    service: str = ""  # the sentinels' name for the primary


def mode_of(url: str) -> str:
    return url.partition("://")[0].partition("+")[2]


def read_url(url: str) -> RedisUrl:
    """Raises `ValueError` with the reason."""
    mode = mode_of(url)
    if not mode:
        parts = urlsplit(url)
        if "," in parts.netloc.rpartition("@")[2]:
            raise ValueError("several hosts need redis+sentinel:// or redis+cluster://")
        if parts.scheme != "unix" and not re.fullmatch(r"/?\d*/?", parts.path):
            raise ValueError("the database must be a number")
        return RedisUrl(mode, parts.netloc.rpartition("@")[2] or parts.path, dict(parse_url(url)))
    found = re.fullmatch(r"(\w+)\+\w+://([^/?]*@)?([^/?]*)/?([^?]*?)/?(\?.*)?", url, re.DOTALL)
    assert found
    scheme, login, hosts, path, query = (each or "" for each in found.groups())
    service, _, db = path.partition("/") if mode == "sentinel" else ("", "", path)
    if mode == "sentinel" and not service:
        raise ValueError("the primary's name must follow the sentinels")
    plain = read_url(f"{scheme}://{login}host/{db}{query}")
    if mode == "cluster" and plain.options.pop("db", 0):
        raise ValueError("a Cluster has only database 0")
    del plain.options["host"]
    usual_port = 26379 if mode == "sentinel" else 6379
    seeds = tuple(_address(host.strip(), usual_port) for host in hosts.split(","))
    return RedisUrl(mode, hosts, plain.options, seeds, unquote(service))


def _address(typed: str, usual_port: int) -> Address:
    parts = urlsplit(f"//{typed}")
    if not parts.hostname:
        raise ValueError("a host is missing")
    return parts.hostname, parts.port or usual_port
