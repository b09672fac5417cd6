"""Rooms in Redis. Each is one hash, so its value and its history come and go together."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from shutbox.store.contracts import Damaged, Listing, Record, Unavailable, Write
from shutbox.store.redis.client import Client, failure
from shutbox.store.redis.keys import Group
from shutbox.store.redis.link import Command
from shutbox.store.redis.writes import packed
from shutbox.store.tokens import TOKEN_BYTES

_KEYS_A_SCAN = 200


class RedisRooms:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._groups = client.groups

    async def commit(self, writes: Sequence[Write]) -> list[bytes | Exception | None]:
        tokens = [self._client.tokens.new() if w.update else w.expected for w in writes]
        places = self._groups.sort([write.code for write in writes])
        scripts = [
            self._commit_script(group, [(writes[place], tokens[place]) for place in own])
            for group, own in places.items()
        ]
        if longest_ms := max((write.keep_ms or 0 for write in writes), default=0):
            scripts.append(self._client.script("keep", [self._groups.all[0].notes], longest_ms))
        replies = (await self._client.commit_link.exchange(scripts))[: len(places)]
        results: list[bytes | Exception | None] = [None] * len(writes)
        for own, answers in zip(places.values(), replies, strict=True):
            if isinstance(answers, Exception):
                raise Unavailable(str(answers))
            for place, answer in zip(own, answers, strict=True):
                if answer == 1:
                    results[place] = tokens[place]
                elif answer:
                    results[place] = failure(answer.decode(errors="replace"))
                    await self._client.commit_link.close()  # It may lead to a replica now.
        return results

    async def load(self, code: str, since: int = 0) -> Record | None:
        found = await self._client.run("load", [self._key(code)], since)
        if found is None:
            return None
        (seq, value_seq, token, value), later, entries = found
        is_whole = all(None not in part for part in found) and seq.isdigit() and value_seq.isdigit()
        if not is_whole or int(value_seq) + len(later) != int(seq):
            raise Damaged("part of it is missing")
        updates = [entry[TOKEN_BYTES:] for entry in later]
        missed = [(entry[:TOKEN_BYTES], entry[TOKEN_BYTES:]) for entry in entries]
        return Record(int(seq), token, value, updates, missed)

    async def tokens(self, codes: Sequence[str]) -> list[bytes]:
        distinct = list(set(codes))
        parts = [[distinct[n] for n in own] for own in self._groups.sort(distinct).values()]
        found = await asyncio.gather(
            *(self._client.run("tokens", list(map(self._key, part))) for part in parts)
        )
        tokens: dict[str, bytes] = {}
        for part, its_tokens in zip(parts, found, strict=True):
            tokens.update(zip(part, its_tokens, strict=True))
        return [tokens[code] for code in codes]

    async def history(self, code: str, after: int, limit: int) -> list[bytes] | None:
        numbers = range(after + 1, after + 1 + limit)
        token, *entries = await self._client.call("HMGET", self._key(code), "token", *numbers)
        return [entry[TOKEN_BYTES:] for entry in entries if entry] if token else None

    async def forget(self, code: str, seqs: range) -> None:
        await self._client.call("HDEL", self._key(code), *seqs)

    async def remove(self, code: str) -> bool:
        group = self._groups.of(code)
        lobby = await self._client.run("lobby_of", [group.room(code)])
        keys = [group.room(code), group.due, *(group.lobby(lobby.decode()) if lobby else ())]
        return bool(await self._client.run("remove", keys, code))

    async def scan(self) -> AsyncIterator[tuple[str, int]]:
        call = self._client.call
        for group in self._groups.all:
            prefix, cursor = group.room(""), b""
            while cursor != b"0":
                match = ("MATCH", f"{prefix}*", "COUNT", _KEYS_A_SCAN)
                cursor, keys = await call("SCAN", cursor or 0, *match)
                for key in keys:
                    if size := await call("MEMORY", "USAGE", key, "SAMPLES", 0):
                        yield key.decode(errors="replace").removeprefix(prefix), size

    def _key(self, code: str) -> str:
        return self._groups.of(code).room(code)

    def _commit_script(self, group: Group, writes: list[tuple[Write, bytes]]) -> Command:
        keys, usual_keep_ms = [group.due], self._client.keep_ms
        parts = []
        for write, token in writes:
            keys.append(group.room(write.code))
            listing = b""
            if relisting := write.relisting:
                new = relisting.new
                old_lobby = relisting.old_lobby or (new.lobby if new else "")
                keys += group.lobby(old_lobby) + group.lobby(new.lobby if new else old_lobby)
                listing = _text_of(new)
            parts.append(packed(write, token, write.keep_ms or usual_keep_ms, listing))
        return self._client.script("commit", keys, b"".join(parts))


def _text_of(listing: Listing | None) -> bytes:
    """As `read_listing` in the prelude reads it."""
    if listing is None:
        return b"-"
    place = (listing.section.value, listing.gathered, listing.made_at, listing.maker, listing.lobby)
    return " ".join(map(str, place)).encode() + b" " + listing.row
