"""Snapshots of rooms in Redis."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import suppress
from itertools import starmap

from shutbox.store.contracts import Damaged, Unavailable
from shutbox.store.records import TOKEN_BYTES, RoomSnapshot
from shutbox.store.redis.client import Client
from shutbox.store.redis.keys import PREFIX, Group
from shutbox.store.redis.link import Argument
from shutbox.store.redis.rooms import listing_in, text_of

_KEYS_A_SCAN = 100


class RedisArchive:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._groups = client.groups

    async def count(self) -> int:
        return sum([len(codes) async for codes in self.codes()])

    async def codes(self, skipping: Collection[int] = ()) -> AsyncIterator[list[str]]:
        """A group that moves to another node is scanned from its start."""
        client = self._client
        for group in self._groups.all:
            if group.number in skipping:
                continue
            prefix, node, cursor = group.room(""), client.nodes.of[group], b""
            while cursor != b"0":
                match = ("MATCH", f"{prefix}*", "COUNT", _KEYS_A_SCAN)
                cursor, keys = await client.call(group, "SCAN", cursor or 0, *match)
                await client.call(group, "EXISTS", group.absent)  # It waits while the group moves.
                if client.nodes.of[group] is not node:
                    node, cursor = client.nodes.of[group], b""
                yield [key.decode(errors="replace").removeprefix(prefix) for key in keys]

    async def read(self, codes: Sequence[str]) -> list[RoomSnapshot | Damaged | None]:
        return await asyncio.gather(*map(self._read, codes))

    async def write(self, rooms: Sequence[tuple[bytes, RoomSnapshot]]) -> None:
        await asyncio.gather(*starmap(self._write, rooms))

    async def ranks(self) -> AsyncIterator[list[tuple[str, int]]]:
        group, cursor = self._groups.all[0], b""
        while cursor != b"0":
            cursor, flat = await self._client.call(group, "ZSCAN", group.directory, cursor or 0)
            pairs = zip(flat[::2], flat[1::2], strict=True)
            yield [(name.decode(), int(rank)) for name, rank in pairs]

    async def add_ranks(self, ranks: Sequence[tuple[str, int]], kept_until: int) -> None:
        client, group = self._client, self._groups.all[0]
        keep_ms = max(1, kept_until - client.time.now())
        keys = [group.directory]
        puts = (client.run(group, "put_in_directory", keys, *each, 0, keep_ms) for each in ranks)
        await asyncio.gather(*puts)

    async def set_address_key(self, key: bytes) -> None:
        await self.set_note("address_key", key)

    async def is_served(self) -> bool:
        return any(await asyncio.gather(*map(self._is_served_at, self._groups.all)))

    async def unfinished(self) -> str:
        marks = await self._client.ask_each(lambda group: ("HGET", group.notes, "unfinished"))
        return next(filter(None, marks.values()), b"").decode()

    async def set_unfinished(self, command: str) -> None:
        await self.set_note("unfinished", command)

    async def set_note(self, name: str, value: Argument) -> None:
        """Each group has its own copy of the notes."""
        client = self._client
        for group in self._groups.all:
            script = client.script(group, "set_note", [group.notes], name, value, client.keep_ms)
            await client.call(group, *script, is_commit=True)

    async def _is_served_at(self, group: Group) -> bool:
        call = self._client.call
        seconds, _ = await call(group, "TIME")
        if not await call(group, "ZCOUNT", group.instances, int(seconds) * 1000, "+inf"):
            return False
        # An instance that was killed leaves its lease for minutes, but its channel goes at once.
        with suppress(Unavailable):
            return bool(await call(group, "PUBSUB", "CHANNELS", f"{PREFIX}i:*"))
        return True

    async def _read(self, code: str) -> RoomSnapshot | Damaged | None:
        client, group = self._client, self._groups.of(code)
        try:
            found = await client.run(group, "read_snapshot", [group.room(code), group.due], code)
            if not found:
                return None
            fields, due, ms_left = found
            kept_until = client.time.now() + (client.keep_ms if ms_left < 0 else ms_left)
            return _snapshot_of(code, fields, due, kept_until)
        except (Damaged, KeyError, ValueError):
            return Damaged("part of it is missing")

    async def _write(self, token: bytes, room: RoomSnapshot) -> None:
        client, group, listing = self._client, self._groups.of(room.code), room.listing
        fields: list[Argument] = ["token", room.token, "seq", room.seq]
        fields += ["value", room.value, "value_seq", room.value_seq]
        for seq, its_token, update in room.entries:
            fields += (seq, its_token + update)
        keys = [group.absent, group.room(room.code), group.due, group.notes]
        if room.packed:
            fields += ("packed", room.packed)
        if listing:
            fields += ("listing", text_of(listing))
            keys += group.lobby(listing.lobby)
        facts = (room.code, token, room.due or "", room.kept_until)
        script = client.script(group, "write_snapshot", keys, *facts, *fields)
        await client.call(group, *script, is_commit=True)


def _snapshot_of(code: str, flat: list[bytes], due: bytes | None, kept_until: int) -> RoomSnapshot:
    fields = dict(zip(flat[::2], flat[1::2], strict=True))
    numbered = sorted((int(name), entry) for name, entry in fields.items() if name.isdigit())
    # Layout 1 had no `value_seq`, because it stored a value with every update.
    fields.setdefault(b"value_seq", fields[b"seq"])
    return RoomSnapshot(
        code,
        int(fields[b"seq"]),
        fields[b"token"],
        int(fields[b"value_seq"]),
        fields[b"value"],
        [(seq, entry[:TOKEN_BYTES], entry[TOKEN_BYTES:]) for seq, entry in numbered],
        int(due) if due else None,
        kept_until,
        listing_in(fields[b"listing"]) if b"listing" in fields else None,
        fields.get(b"packed", b""),
    )
