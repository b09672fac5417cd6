async def test_a_spectator_who_arrives_late_on_another_instance_sees_the_picks(serve_two, visitors):
    one, two = serve_two()
    code, ada, bo = await visitors.match(one, one)
    assert await ada.ask("pick", step=1, tiles=[1]) == "illegal_move"
    await ada.move()
    assert await bo.ask("pick", step=2, tiles=[1]) == "not_your_turn"
    assert await ada.ask("pick", step=2, tiles=[10]) == "illegal_move"
    await ada.do("pick", step=2, tiles=[3, 1])
    eve = await visitors.watch(two, code)
    picks = {"type": "picks", "seat": 0, "step": 2, "tiles": [3, 1]}
    for wire in (bo, eve):
        await wire.until(lambda wire=wire: wire.last("picks") == picks)
    await ada.do("pick", step=2, tiles=[])
    await eve.until(lambda: eve.last("picks")["tiles"] == [])
    assert (await visitors.state(two, code))["seq"] == 5
    await ada.move()
    await eve.reaches(ada.seq)
    assert (await visitors.watch(two, code)).all("picks") == []


async def test_reactions_come_from_a_fixed_set_and_are_limited(serve_two, visitors):
    one, two = serve_two()
    code, ada = await visitors.table(one)
    eve = await visitors.watch(two, code)
    await ada.until(lambda: ada.last("presence").get("watching"))
    assert await eve.ask("react", emote="you smell") == "bad_message"
    await eve.do("react", emote="clap")
    await ada.until(
        lambda: ada.last("reaction") == {"type": "reaction", "seat": None, "emote": "clap"}
    )
    answers = [await ada.ask("react", emote="wow") for _ in range(8)]
    assert answers[:3] == ["ok"] * 3 and "rate_limited" in answers
    await eve.until(lambda: eve.last("reaction")["seat"] == 0)


async def test_picks_outlive_the_instance_that_they_were_made_on(redis, serve, visitors):
    one, two = serve(store=redis.url), serve(store=redis.url)
    code, ada, bo = await visitors.match(one, two)
    await ada.move()
    await ada.do("pick", step=2, tiles=[8])
    await bo.until(lambda: bo.last("picks"))
    one.kill()
    ada = await visitors.watch(one.start(), code, ada.secret)
    await ada.until(lambda: ada.last("picks").get("tiles") == [8])
    await ada.do("pick", step=2, tiles=[8, 2])
    await bo.until(lambda: bo.last("picks")["tiles"] == [8, 2])
