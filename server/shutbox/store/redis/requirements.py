"""What a Redis must allow and keep before it is served from. Each refusal gives its cure."""

import asyncio
import logging
import re
import shlex
from collections.abc import Iterable
from typing import Any

from redis.asyncio.connection import SSLConnection
from redis.exceptions import NoPermissionError, RedisError

from shutbox.store.contracts import CannotOpen, Unavailable
from shutbox.store.redis.client import Client
from shutbox.store.redis.link import Command, Connector, Link, connector
from shutbox.store.redis.urls import Address, RedisUrl

# These are tried on a key that holds a string, so the commands for other types change nothing.
_ON_A_KEY = (
    *("SET {} x PX 1000", "SETRANGE {} 0 x", "EXISTS {}", "PTTL {}", "PEXPIRE {} 1000"),
    *("HGET {} x", "HMGET {} x", "HGETALL {}", "HEXISTS {} x"),
    *("HSET {} x x", "HDEL {} x"),
    *("ZSCORE {} x", "ZRANGE {} 0 0", "ZREVRANGE {} 0 0", "ZRANGEBYSCORE {} 0 0", "ZSCAN {} 0"),
    *("ZADD {} 0 x", "ZREM {} x", "ZREMRANGEBYSCORE {} 0 0", "ZCOUNT {} 0 0"),
    *("UNLINK {}", "DEL {}"),
)
_ON_NO_KEY = ("PING", "TIME", "SCAN 0 COUNT 1", "SCRIPT LOAD return", "EVALSHA none -1")
# After SUBSCRIBE a connection takes few other commands, so these come last.
_ON_A_CHANNEL = ("PUBLISH {} x", "PUBSUB NUMSUB {}", "UNSUBSCRIBE {}", "SUBSCRIBE {}")
_ON_A_CLUSTERS_CHANNEL = (
    *("SPUBLISH {} x", "PUBSUB NUMSUB {}", "PUBSUB SHARDNUMSUB {}"),
    *("SUNSUBSCRIBE {}", "SSUBSCRIBE {}", "SUBSCRIBE {}"),
)

_TLS_FLAGS = {
    "ssl_ca_certs": "--cacert",
    "ssl_ca_path": "--cacertdir",
    "ssl_certfile": "--cert",
    "ssl_keyfile": "--key",
}

RECHECK_SECONDS = 60

log = logging.getLogger(__name__)


async def require_rights(client: Client, url: RedisUrl) -> None:
    """Try every command that we use, rather than fail at the first table that needs one."""
    on_a_channel = _ON_A_CLUSTERS_CHANNEL if client.is_cluster else _ON_A_CHANNEL
    # A Cluster's nodes each have their own users.
    groups = {shard.primary: group for group, shard in client.nodes.shards.items()}

    async def refusals_at(address: Address | None) -> list[RedisError]:
        group, name = groups[address], client.instance.decode()
        plain = [*_ON_NO_KEY, *(["WAIT 0 1"] if client.replicas != 0 else [])]
        batches = (
            _commands([*_ON_A_KEY, *plain], f"{group.probe}:{name}"),
            _commands(on_a_channel, f"{group.channels}probe"),
        )
        replies = await _replies(connector(url.options, address), *batches)
        return [reply for reply in replies if isinstance(reply, RedisError)]

    denied: set[str] = set()
    for errors in await asyncio.gather(*map(refusals_at, groups)):
        for error in errors:
            if found := re.search(r"to run the '(.+?)' command", str(error)):
                denied.add(found[1])
            elif isinstance(error, NoPermissionError) or "unknown command" in str(error):
                raise Unavailable(str(error))
    if denied:
        names, user = sorted(denied), url.options.get("username") or "default"
        cure = shlex.join(["ACL", "SETUSER", user, *(f"+{name}" for name in names)])
        raise CannotOpen(
            f"Can't use Redis at {url.place}: its user may not run "
            f"{', '.join(map(repr, names))}. Allow that with: {cure}"
        )


async def require_lasting(client: Client, url: RedisUrl) -> None:
    _require(*await _check_lasting(client, url))


async def require_fillable(client: Client, url: RedisUrl, *, needs_log: bool) -> None:
    """Even a disposable Redis must not evict, or it would drop early rooms to take later ones."""
    _require(*await _check_lasting(client, url, needs_log=needs_log, to_fill=True))


def _require(complaint: str, unchecked: list[str]) -> None:
    if complaint:
        raise CannotOpen(complaint)
    if unchecked:
        log.warning(
            "Redis at %s did not answer INFO, so nothing has checked that it has appendonly yes "
            "and maxmemory-policy noeviction. Is it down, or does its user lack +info?",
            ", ".join(unchecked),
        )


async def keep_checking_lasting(client: Client, url: RedisUrl) -> None:
    """A Redis may restart without its settings, or be replaced by one that never had them."""
    last = ""
    while True:
        await asyncio.sleep(RECHECK_SECONDS)
        complaint, _ = await _check_lasting(client, url)
        if complaint and complaint != last:
            log.error("%s", complaint)
        last = complaint


async def _check_lasting(
    client: Client, url: RedisUrl, *, needs_log: bool = True, to_fill: bool = False
) -> tuple[str, list[str]]:
    """A message with each fault and its cure, and the nodes that did not answer.

    Replicas are asked too, since any of them may be promoted.
    """
    shards = client.nodes.shards.values()
    nodes = list(dict.fromkeys(n for shard in shards for n in (shard.primary, *shard.replicas)))
    questions: list[Command] = [("INFO", "persistence"), ("INFO", "memory")]
    answers = await asyncio.gather(
        *(_replies(connector(url.options, node), questions) for node in nodes)
    )
    faults, cures, unchecked, may_evict = [], [], [], False
    for node, replies in zip(nodes, answers, strict=True):
        place = "{}:{}".format(*node) if node else url.place
        if not replies or any(isinstance(reply, RedisError) for reply in replies):
            unchecked.append(place)
            continue
        info = dict(re.findall(r"(?m)^(\w+):(\S*)", b"".join(replies).decode(errors="replace")))
        settings = []
        if needs_log and info.get("aof_enabled") != "1":
            faults.append(f"Redis at {place} has no append-only log, so a crash would lose games.")
            settings += ["appendonly yes", "appendfsync always"]
        if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
            faults.append(f"Redis at {place} has maxmemory-policy {policy}, so it may evict games.")
            settings += ["maxmemory-policy noeviction"]
            may_evict = True
        if settings:  # Redis 6.2 takes one at a time.
            cli = _redis_cli(url.options, node)
            cures.append("  " + " && ".join(f"{cli} CONFIG SET {each}" for each in settings))
    who = " this as a user who may run CONFIG" if url.options.get("username") else ""
    advice = "Put the same in its configuration, so that it lasts."
    if not (to_fill and may_evict):
        advice += (
            " For a trial, or a service that keeps data by other means, add --disposable-store."
        )
    lines = [*faults, f"To mend that, run{who}:", *cures, advice]
    return "\n".join(lines) if faults else "", unchecked


def _commands(forms: Iterable[str], name: str) -> list[Command]:
    return [tuple(word.format(name) for word in form.split()) for form in forms]


async def _replies(connect: Connector, *batches: list[Command]) -> list[Any]:
    """Empty for a node that is down, since a server can start on the other nodes."""
    link = Link(connect)
    try:
        return [reply for batch in batches for reply in await link.exchange(batch)]
    except Unavailable:
        return []
    finally:
        await link.close()


def _redis_cli(options: dict[str, Any], node: Address | None) -> str:
    """A `redis-cli` command for this node. It is printed, so it prompts for the password."""
    host, port = node or (options.get("host", "localhost"), options.get("port", 6379))
    words = ["-s", options["path"]] if "path" in options else ["-h", host, "-p", str(port)]
    if options.get("connection_class") is SSLConnection:
        words += ["--tls"]
        for name, flag in _TLS_FLAGS.items():
            words += [flag, options[name]] if name in options else []
        if options.get("ssl_cert_reqs") == "none":
            words += ["--insecure"]
    if user := options.get("username"):
        words += ["--user", user]
    if user or options.get("password"):
        words += ["--askpass"]
    return shlex.join(["redis-cli", *words])
