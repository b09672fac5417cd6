"""Tours of every screen and state. `look(name)` is called at each, to check it or picture it."""

from tests.browser.tours.afterwards import afterwards
from tests.browser.tours.arriving import arriving
from tests.browser.tours.challenged import challenged
from tests.browser.tours.classroom import classroom
from tests.browser.tours.club_night import club_night
from tests.browser.tours.daily import daily
from tests.browser.tours.hosting import hosting
from tests.browser.tours.invited import invited
from tests.browser.tours.lobbies import lobbies
from tests.browser.tours.looking_after import looking_after
from tests.browser.tours.own_page import own_page
from tests.browser.tours.playing import playing
from tests.browser.tours.watching import watching

TOURS = [
    arriving,
    invited,
    lobbies,
    hosting,
    classroom,
    club_night,
    playing,
    afterwards,
    daily,
    challenged,
    own_page,
    watching,
    looking_after,
]
