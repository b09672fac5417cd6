"""The page's one cookie, by which a browser that has lost its storage gets its people back.

Safari erases what scripts store after a week, but not a cookie that the server set. The cookie
holds the browser's secrets, so the server stores nothing for it. No other route reads it.
"""

import re
from typing import Annotated

from shutbox.me.views import picture_for
from shutbox.people.register import Register
from shutbox.people.rules.devices import SignedOut
from shutbox.people.rules.state import Person
from shutbox.web.callers import player_of
from shutbox.web.requests import ApiRequest, Input, required_secret
from shutbox.web.responses import Encoded
from shutbox.web.routing import Routes
from shutbox_protocol.commands import MAX_SECRET_LENGTH, MIN_SECRET_LENGTH
from shutbox_protocol.people import (
    MAX_PEOPLE_IN_A_BROWSER,
    BrowserPeople,
    BrowserPerson,
    BrowserSecrets,
)

COOKIE = "shutbox_people"
COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow
MAX_COOKIE_BYTES = 3800
_SECRET = re.compile(rf"[\w-]{{{MIN_SECRET_LENGTH},{MAX_SECRET_LENGTH}}}", re.ASCII)
_AT_ONCE = 10

# Any secret will do. Another site can't add a header, so it can't plant its own people here.
FromThePage = Annotated[str, Input(required_secret, secret="required", who="Anyone with a secret")]

routes = Routes("me")


@routes.add(
    "POST /api/browser/people",
    "For the page: who is signed in among these secrets and its cookie's. It renews the cookie.",
)
async def people(
    register: Register, request: ApiRequest, _: FromThePage, body: BrowserSecrets
) -> Encoded[BrowserPeople]:
    async def find(secret: str) -> Person | None:
        try:
            return (await register.identify(player_of(secret))).person
        except SignedOut:
            if secret in body.secrets:
                signed_out.append(secret)
            return None

    in_cookie = _SECRET.findall(request.cookies.get(COOKIE, ""))[:MAX_PEOPLE_IN_A_BROWSER]
    secrets, found, signed_out = dict.fromkeys([*body.secrets, *in_cookie]), [], list[str]()
    for secret, it in zip(secrets, await request.gather(map(find, secrets), _AT_ONCE), strict=True):
        if it:
            shown = (it.player, it.name, picture_for(it), it.former, it.roster)
            found.append(BrowserPerson(secret, *shown))
    del found[MAX_PEOPLE_IN_A_BROWSER:]
    answer = Encoded.of(BrowserPeople(found, signed_out))
    value = ".".join(each.secret for each in found if _SECRET.fullmatch(each.secret))
    if value or in_cookie:
        answer.set_cookie(
            COOKIE,
            value
            if len(value) <= MAX_COOKIE_BYTES
            else value[:MAX_COOKIE_BYTES].rpartition(".")[0],
            max_age=COOKIE_SECONDS if value else 0,
            path=None,  # The browser takes this route's folder, under any sub-path.
            secure=request.headers.get("origin", request.url.scheme).startswith("https"),
            httponly=True,
            samesite="strict",
        )
    return answer
