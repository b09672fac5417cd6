"""Rooms and their due times in Redis. A room is one hash, which holds its history too."""

import struct
from collections.abc import Collection, Sequence

from shutbox.store.contracts import Damaged, Unavailable
from shutbox.store.packed import picked
from shutbox.store.records import TOKEN_BYTES, Listing, Record, RoomSnapshot, Section, Write
from shutbox.store.redis.client import Client
from shutbox.store.redis.keys import Group
from shutbox.store.redis.link import Command
from shutbox.store.redis.node import is_damage

_size = struct.Struct(">I").pack


class RedisRooms:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._groups = client.groups

    async def commit(self, writes: Sequence[Write]) -> list[bytes | Exception | None]:
        client, group = self._client, self._groups.of(writes[0].code)
        tokens = [client.tokens.new() if write.update else write.expected for write in writes]
        script = self._commit_script(group, writes, tokens)
        try:
            answers = await client.call(group, *script, is_commit=True)
        except Damaged as error:  # A key that all the rooms share is damaged.
            raise Unavailable(str(error), group.number) from None
        results: list[bytes | Exception | None] = []
        for token, answer in zip(tokens, answers, strict=True):
            if isinstance(answer, int):
                results.append(token if answer else None)
            else:
                text = answer.decode(errors="replace")
                results.append(
                    Damaged(text) if is_damage(text) else Unavailable(text, group.number)
                )
                await client.nodes.of[group].commit_link.close()  # Its node may be a replica now.
        return results

    async def load(self, code: str, since: int = 0) -> Record | None:
        group = self._groups.of(code)
        found = await self._client.run(group, "load", [group.room(code)], since)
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
        group, distinct = self._groups.of(codes[0]), list(set(codes))
        found = await self._client.run(group, "tokens", list(map(group.room, distinct)))
        tokens = dict(zip(distinct, found, strict=True))
        return [tokens[code] for code in codes]

    async def history(self, code: str, after: int, limit: int) -> list[bytes] | None:
        return await self.updates_at(code, range(after + 1, after + 1 + limit))

    async def updates_at(self, code: str, seqs: Sequence[int]) -> list[bytes] | None:
        group = self._groups.of(code)
        asking: Command = ("HMGET", group.room(code), "token", "packed", *seqs)
        token, packed, *entries = await self._client.call(group, *asking)
        loose = {
            seq: entry[TOKEN_BYTES:] for seq, entry in zip(seqs, entries, strict=True) if entry
        }
        return await picked(seqs, loose, packed or b"") if token else None

    async def forget(self, code: str, seqs: range) -> None:
        group = self._groups.of(code)
        await self._client.call(group, "HDEL", group.room(code), *seqs)

    async def pack(self, room: RoomSnapshot) -> None:
        group = self._groups.of(room.code)
        keys = [group.absent, group.room(room.code)]
        await self._client.run(group, "pack", keys, room.token, room.value, room.packed)

    async def remove(self, code: str, token: bytes) -> bool:
        client, group = self._client, self._groups.of(code)
        lobby = await client.run(group, "lobby_of", [group.room(code)])
        keys = [group.room(code), group.due, *(group.lobby(lobby.decode()) if lobby else ())]
        script = client.script(group, "remove", keys, code, token)
        return bool(await client.call(group, *script, is_commit=True))

    def _commit_script(self, group: Group, writes: Sequence[Write], tokens: list[bytes]) -> Command:
        client, keys = self._client, [group.absent, group.due, group.notes]
        parts, longest_ms = [], 0
        for write, token in zip(writes, tokens, strict=True):
            keys.append(group.room(write.code))
            listing = b""
            if relisting := write.relisting:
                new = relisting.new
                old_lobby = relisting.old_lobby or (new.lobby if new else "")
                keys += group.lobby(old_lobby) + group.lobby(new.lobby if new else old_lobby)
                listing = text_of(new)
            if write.keep_ms:
                longest_ms = max(longest_ms, write.keep_ms)
            parts.append(_encoded(write, token, write.keep_ms or client.keep_ms, listing))
        replicas = client.nodes.of[group].replicas.needed
        return client.script(group, "commit", keys, b"".join(parts), longest_ms, replicas)


class RedisTimers:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def due(
        self, before: int, limit: int, skipping: Collection[int] = ()
    ) -> list[tuple[str, int]]:
        span = ("-inf", before, "WITHSCORES", "LIMIT", 0, limit)
        found = await self._client.ask_each(lambda group: ("ZRANGEBYSCORE", group.due, *span))
        flats = (flat for group, flat in found.items() if group.number not in skipping)
        pairs = (pair for flat in flats for pair in zip(flat[1::2], flat[::2], strict=True))
        times = sorted((int(at), code.decode()) for at, code in pairs)
        return [(code, at) for at, code in times[:limit]]

    async def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        group, expected = self._client.groups.of(code), "*" if token is None else token
        keys = [group.room(code), group.due]
        await self._client.run(group, "postpone", keys, code, expected, due or "")


def _encoded(write: Write, token: bytes, keep_ms: int, listing: bytes) -> bytes:
    """A write as `commit.lua` reads it: six fields, each after its size, and then three numbers.

    All writes go in one argument, which spares Redis parsing, copying and logging nine for each.
    """
    parts: list[bytes] = []
    for field in (write.code.encode(), write.expected, token, write.value, write.update, listing):
        parts += _size(len(field)), field
    due = b"%d" % write.due if write.due else b""
    return b"".join(parts) + b"%d\0%b\0%d\0" % (write.seq, due, keep_ms)


def text_of(listing: Listing | None) -> bytes:
    """A listing as `read_listing` in `prelude.lua` reads it."""
    if listing is None:
        return b"-"
    place = (listing.section.value, listing.gathered, listing.made_at, listing.maker, listing.lobby)
    return " ".join(map(str, place)).encode() + b" " + listing.row


def listing_in(text: bytes) -> Listing:
    section, gathered, made_at, maker, lobby, row = text.split(b" ", 5)
    place = (Section(int(section)), int(made_at), maker.decode(), int(gathered))
    return Listing(lobby.decode(), *place, row)
