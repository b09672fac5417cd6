import asyncio

from shutbox.engine.token_cache import TokenCache
from shutbox.store.contracts import Unavailable


async def test_a_crowd_waits_for_a_hung_store_once_and_the_next_caller_tries_again():
    cache, tries = TokenCache(1), []

    async def read():
        tries.append(None)
        await asyncio.sleep(0)
        if len(tries) == 1:
            raise Unavailable
        return "Owls"

    crowd = (cache.get("A", b"token", read) for _ in range(20))
    outcomes = await asyncio.gather(*crowd, return_exceptions=True)
    assert {type(each) for each in outcomes} == {Unavailable} and len(tries) == 1
    assert await cache.get("A", b"token", read) == "Owls"
