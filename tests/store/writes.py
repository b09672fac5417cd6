from itertools import count

from msgspec import msgpack
from msgspec.structs import replace

from shutbox.lobbies.codes import CodeAlias
from shutbox.store.records import Listing, Relisting, Section, Write


async def commit(store, write):
    (result,) = await store.rooms.commit([write])
    if isinstance(result, Exception):
        raise result
    return result


async def remove(store, code):
    (token,) = await store.rooms.tokens([code])
    return await store.rooms.remove(code, token)


async def sizes_in(store):
    """By code, for every room that has yet to expire."""
    pages = [await store.archive.read(codes) async for codes in store.archive.codes()]
    return {it.code: it.size for page in pages for it in page if it and it.kept_until > store.now()}


async def commit_all(store, writes):
    writes, results = list(writes), {}
    for part in range(store.parts):
        own = [n for n, write in enumerate(writes) if store.part_of(write.code) == part]
        for first in range(0, len(own), 250):
            some = own[first : first + 250]
            results.update(
                zip(some, await store.rooms.commit([writes[n] for n in some]), strict=True)
            )
    return [results[n] for n in range(len(writes))]


def beside(store, code):
    """Another code in the same part of the store."""
    return next(c for c in map(str, count()) if store.part_of(c) == store.part_of(code))


def write(code="A", expected=b"", seq=1, *, whole=True, **more):
    value = b"value %d" % seq if whole else b""
    return Write(code, expected, seq, value, b"update %d" % seq, **more)


def readable(code, size=1, like=write, **more):
    """A new room of a real kind, since a backup takes any other for damaged."""
    return replace(like(code, **more), value=msgpack.encode(CodeAlias("x" * size, 1)))


def listed(
    code, expected=b"", seq=1, *, lobby="main", section=Section.OPEN, at=1, by="aa", quick=0
):
    listing = Listing(lobby, section, at, by, quick, code.encode())
    return write(code, expected, seq, relisting=Relisting("main" if expected else None, listing))
