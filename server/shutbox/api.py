"""Every declared route. `make schema` writes their OpenAPI document to `protocol/openapi.json`."""

import gzip
import json
from functools import cache
from typing import Any

import msgspec

from shutbox.admin import record_route, staff_routes
from shutbox.admin.backups import daily as backups
from shutbox.admin.finding import search
from shutbox.admin.moderation import blocks, removal_routes, word_routes
from shutbox.admin.reports import routes as reports
from shutbox.admin.status import route as status
from shutbox.challenges import board_routes, daily_routes, go_routes, making_routes
from shutbox.challenges import routes as challenges
from shutbox.lobbies import claim_routes, hold_routes, league_routes, people_routes, real_box_routes
from shutbox.lobbies import routes as lobbies
from shutbox.me import browser_routes, challenge_routes, device_routes, import_route
from shutbox.me import routes as me
from shutbox.parties import routes as parties
from shutbox.progress import routes as progress
from shutbox.rosters import lesson_routes
from shutbox.rosters import routes as rosters
from shutbox.rosters.lists import route as lists
from shutbox.site import routes as site
from shutbox.tables import routes as tables
from shutbox.web.openapi import document
from shutbox.web.requests import ApiRequest
from shutbox.web.responses import Encoded, gzipped_if_accepted
from shutbox.web.routing import Routes

routes = Routes("site")


@routes.add("GET /api/openapi.json", "This document.", cache_seconds=3600, ignores_query=True)
async def openapi(request: ApiRequest) -> Encoded[dict[str, Any]]:
    return gzipped_if_accepted(request, *_plain_and_gzipped())


ROUTES = [
    *tables.routes,
    *parties.routes,
    *lobbies.routes,
    *claim_routes.routes,
    *hold_routes.routes,
    *people_routes.routes,
    *league_routes.routes,
    *real_box_routes.routes,
    *rosters.routes,
    *lists.routes,
    *lesson_routes.routes,
    *progress.routes,
    *making_routes.routes,
    *go_routes.routes,
    *challenges.routes,
    *daily_routes.routes,
    *board_routes.routes,
    *me.routes,
    *challenge_routes.routes,
    *device_routes.routes,
    *import_route.routes,
    *browser_routes.routes,
    *removal_routes.routes,
    *blocks.routes,
    *word_routes.routes,
    *search.routes,
    *backups.routes,
    *staff_routes.routes,
    *status.routes,
    *reports.routes,
    *record_route.routes,
    *site.routes,
    *routes,
]


@cache
def _plain_and_gzipped() -> tuple[bytes, bytes]:
    plain = msgspec.json.encode(document(ROUTES))
    return plain, gzip.compress(plain)


if __name__ == "__main__":
    print(json.dumps(document(ROUTES), indent=2))
