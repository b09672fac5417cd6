"""The route for a room's history, which is alike for every kind."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from shutbox.web.requests import query
from shutbox.web.services import Services
from shutbox_protocol.errors import Refusal

Page = Callable[[str, int], Awaitable[tuple[list[dict[str, Any]], bool]]]
"""From a code and a `seq`, to the updates after it and whether more follow."""


def history_route(
    services: Services, kind: str, page: Page
) -> Callable[[Request], Awaitable[Response]]:
    async def history(request: Request) -> Response:
        after = query(request, "after").get("after") or "0"
        if not re.fullmatch(r"[0-9]{1,15}", after):
            raise Refusal("bad_message", '"after" must be a seq: a whole number, 0 or more.')

        async def read(code: str) -> object:
            updates, more = await page(code, int(after))
            services.engine.metrics.answers.inc()
            return {"updates": updates, "more": more}

        return await services.answers.respond(request, kind, int(after), read)

    return history
