"""The challenges that wait for a person, and the results that they have not seen.

They are read from the challenges themselves, so a go or a new challenge owes its people nothing.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import islice

from msgspec.structs import replace

from shutbox.challenges.reader import ChallengeReader, in_order
from shutbox.challenges.requests import Code
from shutbox.challenges.rules.standings import Setting, entrant_among
from shutbox.challenges.rules.state import setup_of
from shutbox.engine.engine import Engine
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.rules import door
from shutbox.me.kept import CHANGE, Kept
from shutbox.people.rules import places
from shutbox.people.rules.state import Followed, Person, Tie
from shutbox.web.requests import ApiRequest, room_code
from shutbox.web.routing import Routes
from shutbox_protocol.answers import Success
from shutbox_protocol.challenges import Challenges, ListedChallenge
from shutbox_protocol.errors import Refusal

MAX_LOBBIES_ASKED = 20
MAX_FROM_LOBBIES = 40
_AT_ONCE = 5

routes = Routes("me")


@routes.add("GET /api/me/challenges", "The caller's challenges: which wait, and which have news.")
async def waiting(reader: ChallengeReader, request: ApiRequest, kept: Kept) -> Challenges:
    person = kept.person

    async def open_to_them(code: str) -> Setting | None:
        with suppress(Refusal):
            return (await reader.open_to(code, person.player)).setting
        return None

    async def read(codes: Iterable[str]) -> list[Setting]:
        return list(filter(None, await request.gather(map(open_to_them, codes), _AT_ONCE)))

    own = await read(code for code, it in person.challenges.items() if not it.is_dismissed)
    nexts = (setup_of(it.challenge).next_code for it in own if it.challenge.next_closes_at)
    offered = dict.fromkeys([*nexts, *await _in_their_lobbies(request, person)])
    more = await read(code for code in offered if code not in person.challenges)
    listed = [_with_news(reader.listed(it, person.players), it, person) for it in own]
    invited = (reader.listed(it, person.players) for it in more)
    return Challenges(in_order([*listed, *(each for each in invited if each.waits)]))


async def _in_their_lobbies(request: ApiRequest, person: Person) -> list[str]:
    """In a public lobby any stranger can make one, so there only its owners' count."""
    names = (name for name, tie in reversed(person.lobbies.items()) if tie > Tie.NAMED)
    now, codes = request.part(Engine).now(), list[str]()
    for name in islice(names, MAX_LOBBIES_ASKED):
        with suppress(Refusal):
            claim = await request.part(Claims).of(name)
            if claim and door.belongs(claim.state, person.player):
                is_private = not claim.state.settings.public
                still_open = (it for it in claim.state.challenges if it.closes_at > now)
                in_turn = sorted(still_open, key=lambda it: not it.by_owner)
                codes += (it.code for it in in_turn if it.by_owner or is_private)
    return codes[:MAX_FROM_LOBBIES]


def _with_news(listed: ListedChallenge, setting: Setting, person: Person) -> ListedChallenge:
    """Results are news to someone who has finished, and to whoever made the challenge."""
    if listed.state != "finished" and listed.maker not in person.players:
        return listed
    # `seen` also counts those who have since left the lobby, so that their going hides no news.
    news = _others_finished(setting, person)[person.challenges[listed.code].seen :]
    return replace(listed, unseen=len(set(news) - setting.hidden()))


def _others_finished(setting: Setting, person: Person) -> list[str]:
    """The earliest first."""
    entries, own = setting.challenge.entries, entrant_among(setting.challenge, person.players)
    others = (player for player, entry in entries.items() if entry.is_ranked and player != own)
    return sorted(others, key=lambda player: entries[player].ended_at)


@routes.add(
    "PUT /api/me/challenges/{code}",
    "Put a challenge among the caller's, and note that they have seen its results so far.",
    cost=CHANGE,
)
async def note_seen(reader: ChallengeReader, kept: Kept, code: Code) -> Success:
    setting, _ = await reader.open_to(code, kept.person.player)
    return await _note(kept, code, Followed(seen=len(_others_finished(setting, kept.person))))


@routes.add(
    "DELETE /api/me/challenges/{code}", "Stop a challenge from waiting for the caller.", cost=CHANGE
)
async def dismiss(kept: Kept, code: str) -> Success:
    return await _note(kept, room_code(code, "challenge"), Followed(is_dismissed=True))


async def _note(kept: Kept, code: str, followed: Followed) -> Success:
    if kept.person.challenges.get(code) != followed:
        await kept.change(partial(places.note_challenge, code=code, followed=followed))
    return Success(ok=True)
