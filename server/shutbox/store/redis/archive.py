"""Whole rooms in Redis."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from itertools import starmap

from shutbox.store.contracts import Damaged
from shutbox.store.records import Whole
from shutbox.store.redis.client import Client
from shutbox.store.redis.link import Argument
from shutbox.store.redis.rooms import scan_codes
from shutbox.store.redis.writes import listing_in, text_of
from shutbox.store.tokens import TOKEN_BYTES


class RedisArchive:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._groups = client.groups

    async def count(self) -> int:
        return sum([len(codes) async for codes in self.codes()])

    async def codes(self) -> AsyncIterator[list[str]]:
        async for _, codes in scan_codes(self._client):
            yield codes

    async def read(self, codes: Sequence[str]) -> list[Whole | Damaged | None]:
        return await asyncio.gather(*map(self._read, codes))

    async def write(self, rooms: Sequence[tuple[bytes, Whole]]) -> None:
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
        client = self._client
        for group in self._groups.all:
            await client.run(group, "set_address_key", [group.notes], key, client.keep_ms)

    async def _read(self, code: str) -> Whole | Damaged | None:
        client, group = self._client, self._groups.of(code)
        try:
            found = await client.run(group, "read_whole", [group.room(code), group.due], code)
            if not found:
                return None
            fields, due, kept_until = found
            return _whole_of(code, fields, due, kept_until or client.time.now() + client.keep_ms)
        except (Damaged, KeyError, ValueError):
            return Damaged("part of it is missing")

    async def _write(self, token: bytes, room: Whole) -> None:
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
        await client.run(group, "write_whole", keys, *facts, *fields)


def _whole_of(code: str, flat: list[bytes], due: bytes | None, kept_until: int) -> Whole:
    fields = dict(zip(flat[::2], flat[1::2], strict=True))
    numbered = sorted((int(name), entry) for name, entry in fields.items() if name.isdigit())
    return Whole(
        code,
        int(fields[b"seq"]),
        fields[b"token"],
        int(fields.get(b"value_seq", fields[b"seq"])),  # Layout 1 wrote a value with every update.
        fields[b"value"],
        [(seq, entry[:TOKEN_BYTES], entry[TOKEN_BYTES:]) for seq, entry in numbered],
        int(due) if due else None,
        kept_until,
        listing_in(fields[b"listing"]) if b"listing" in fields else None,
        fields.get(b"packed", b""),
    )
