from shutbox.store.contracts import Listing, Relisting, Section, Write


async def commit(store, write):
    (result,) = await store.rooms.commit([write])
    if isinstance(result, Exception):
        raise result
    return result


async def commit_all(store, writes):
    writes, results = list(writes), []
    for first in range(0, len(writes), 250):
        results += await store.rooms.commit(writes[first : first + 250])
    return results


def write(code="A", expected=b"", seq=1, *, whole=True, **more):
    value = b"value %d" % seq if whole else b""
    return Write(code, expected, seq, value, b"update %d" % seq, **more)


def listed(
    code, expected=b"", seq=1, *, lobby="main", section=Section.OPEN, at=1, by="aa", quick=0
):
    listing = Listing(lobby, section, at, by, quick, code.encode())
    return write(code, expected, seq, relisting=Relisting("main" if expected else None, listing))
