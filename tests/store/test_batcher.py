from shutbox.store.batcher import Batcher


async def test_a_caller_that_gives_up_leaves_the_others_their_own_answers():
    async def double(numbers):
        trips.append(numbers)
        return [2 * number for number in numbers]

    trips, batcher = [], Batcher(double)
    first, second, third = map(batcher.ask, (1, 2, 3))
    first.cancel()
    assert (await second, await third, trips) == (4, 6, [[1, 2, 3]])
