import pytest

from tests.browser.tours import TOURS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", [(320, 568), (1280, 800)], ids=["phone", "desktop"])
@pytest.mark.parametrize("tour", TOURS)
async def test_no_screen_has_a_flaw_in_either_theme(serve, visitors, person, tour, size):
    ada, flaws = await person(size=size), {}

    async def look(name):
        for theme in ("dark", "light"):
            await ada.page.emulate_media(color_scheme=theme)
            if found := await ada.flaws():
                flaws[name, theme] = found

    await tour(serve(), visitors, ada, look)
    assert flaws == {}
