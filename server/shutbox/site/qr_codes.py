"""Invites' QR codes, drawn at a pace that leaves the event loop to the tables."""

import asyncio
import io
import re
from collections import Counter
from time import monotonic, thread_time
from weakref import WeakValueDictionary

import segno
from starlette.requests import Request
from starlette.responses import Response

from shutbox.web.addresses import address_of
from shutbox.web.limits import Limits
from shutbox.web.requests import query
from shutbox_protocol.errors import Refusal

MAX_QR_BYTES = 600
QR_CODES_KEPT = 256
QR_SHARE_OF_TIME = 0.1
MAX_WAITING = 1000
MAX_WAITING_FOR_AN_ADDRESS = 100

_INVITE = re.compile(r"https?://\S+/[tpl]/[^/?#\s]+(/|/host)?(\?lang=[a-z]{2})?(#key=[\w-]+)?")


class QrCodes:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._kept: dict[str, bytes] = {}  # oldest first
        self._waiting: Counter[str] = Counter()
        self._address_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._drawing = asyncio.Lock()
        self._rested_at = 0.0

    async def picture(self, request: Request) -> Response:
        link, address = query(request, "link").get("link", ""), address_of(request.scope)
        if len(link.encode()) > MAX_QR_BYTES or not _INVITE.fullmatch(link):
            raise Refusal(
                "bad_message",
                f"\"link\" must be a table's or a lobby's link, or a party's, "
                f"of up to {MAX_QR_BYTES} bytes.",
            )
        self._limits.may_read(address)
        svg = self._kept.get(link) or await self._draw_in_turn(link, address)
        headers = {"Cache-Control": "private, max-age=86400"}
        return Response(svg, headers=headers, media_type="image/svg+xml")

    async def _draw_in_turn(self, link: str, address: str) -> bytes:
        waiting = self._waiting
        if waiting[address] >= MAX_WAITING_FOR_AN_ADDRESS or waiting.total() >= MAX_WAITING:
            raise Refusal("rate_limited", "Too many QR codes are waiting. Wait a moment.")
        waiting[address] += 1
        try:
            # An address has one place in the shared queue, so a greedy one waits behind itself.
            async with self._address_locks.setdefault(address, asyncio.Lock()), self._drawing:
                return self._kept.get(link) or await self._draw(link)
        finally:
            waiting[address] -= 1
            if not waiting[address]:
                del waiting[address]

    async def _draw(self, link: str) -> bytes:
        if (rest := self._rested_at - monotonic()) > 0:
            await asyncio.sleep(rest)
        began, work_before, picture = monotonic(), thread_time(), io.BytesIO()
        # A fixed mask saves trying all eight, which would hold up the event loop.
        segno.make_qr(link, mask=2).save(picture, kind="svg", light="#fff", omitsize=True)
        self._rested_at = began + (thread_time() - work_before) / QR_SHARE_OF_TIME
        if len(self._kept) >= QR_CODES_KEPT:
            del self._kept[next(iter(self._kept))]
        svg = self._kept[link] = picture.getvalue()
        return svg
