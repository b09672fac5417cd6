"""The route that reads a class list, for its owner to check before anyone is added."""

import asyncio
from time import monotonic
from typing import Annotated

from shutbox.lobbies.owner_requests import Owner
from shutbox.rosters.lists import cells
from shutbox.rosters.lists.names import find_names
from shutbox.rosters.lists.refusals import unreadable
from shutbox.web.limits import per_minute
from shutbox.web.requests import ApiRequest, Input, json_body
from shutbox.web.routing import Routes
from shutbox.web.token_bucket import Limit
from shutbox_protocol.errors import Refusal
from shutbox_protocol.rosters import MAX_LIST_BYTES, ClassList, ListToRead

# For an address
LISTS_A_MINUTE = 60
READING_SECONDS_A_MINUTE = 10
# For a list, until its turn comes
WAIT_SECONDS = 15

_MAX_BODY_BYTES = MAX_LIST_BYTES * 3 // 2  # Base64 adds a third.
_BUSY = "Many lists are being read. Try again in a moment."

routes = Routes("rosters")


class ListReader:
    """Reads one list at a time, since the event loop waits for the GIL behind each busy thread."""

    def __init__(self, are_limits_on: bool) -> None:
        self.lists = per_minute(LISTS_A_MINUTE, "class lists", are_limits_on)
        most = READING_SECONDS_A_MINUTE
        self._seconds = Limit(most / 60, most, _BUSY, are_limits_on)
        self._turn = asyncio.Lock()

    async def read(self, given: ListToRead, address: str) -> ClassList:
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                await self._turn.acquire()
        except TimeoutError:
            raise Refusal("rate_limited", _BUSY) from None
        began = monotonic()
        try:
            self._seconds.check(address)
            return await asyncio.to_thread(names_in, given)
        finally:
            self._seconds.count(address, monotonic() - began)
            self._turn.release()


def names_in(given: ListToRead) -> ClassList:
    if len(given.file) + len(given.text) > MAX_LIST_BYTES:
        raise unreadable("too_large")
    sheet = cells.of_file(given.file, given.sheet) if given.file else cells.of_text(given.text)
    return find_names(sheet.rows, sheet.sheets)


def _count(request: ApiRequest) -> None:
    request.part(ListReader).lists.take(request.address)


@routes.add(
    "POST /api/lobbies/{name}/lists",
    "Find the names in a class list, which is text or a file. Nothing is stored.",
)
async def read_list(
    reader: ListReader,
    request: ApiRequest,
    owner: Owner,
    counted: Annotated[None, Input(_count, limit="class lists")],  # before the body is taken in
    given: Annotated[ListToRead, json_body(ListToRead, _MAX_BODY_BYTES)],
) -> ClassList:
    return await reader.read(given, request.address)
