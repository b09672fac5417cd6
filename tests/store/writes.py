from shutbox.store.contract import Listing, Section, Write
from shutbox.store.outcomes import awaited


def commit(store, write):
    return awaited(store.commit, write)


def write(code="A", expected=b"", seq=1, *, whole=True, **more):
    value = b"value %d" % seq if whole else b""
    return Write(code, expected, seq, value, b"update %d" % seq, **more)


def listed(
    code, expected=b"", seq=1, *, lobby="main", section=Section.OPEN, at=1, by="aa", quick=0
):
    listing = Listing(lobby, section, at, by, quick, code.encode())
    return write(code, expected, seq, relist=True, listing=listing)
