"""The rules said again, plainly and slowly. It shares no code with the game."""

import hashlib
import hmac
from itertools import combinations


def starting_tiles(rules):
    is_open = {
        "all": lambda tile: True,
        "low": lambda tile: tile <= 6,
        "high": lambda tile: tile >= 4,
        "odd": lambda tile: tile % 2 == 1,
        "even": lambda tile: tile % 2 == 0,
    }[rules.get("start", "all")]
    return [tile for tile in range(1, rules["tiles"] + 1) if is_open(tile)]


def moves_for(rules, open_tiles, dice):
    total = sum(dice)
    if rules["split"] == "any":
        sets = (c for size in range(1, 6) for c in combinations(sorted(open_tiles), size))
        if rules.get("two_at_most"):
            sets = (tiles for tiles in sets if len(tiles) < 3)
        return {tiles for tiles in sets if sum(tiles) == total}
    wanted = {(total,)}
    if rules["split"] == "single":
        wanted |= {(die,) for die in dice}
    elif len(dice) == 2 and dice[0] != dice[1]:
        wanted.add((min(dice), max(dice)))
    return {tiles for tiles in wanted if all(tile in open_tiles for tile in tiles)}


def counts_for(rules, open_tiles):
    if rules["one_die"] == "high_closed" and all(tile <= 6 for tile in open_tiles):
        return [1, 2]
    if rules["one_die"] == "low_total" and sum(open_tiles) <= 6:
        return [1, 2]
    return [2]


def score_for(rules, open_tiles):
    if rules["scoring"] == "sum":
        return sum(open_tiles)
    if rules["scoring"] == "count":
        return len(open_tiles)
    number = 0
    for tile in sorted(open_tiles):
        number = number * (10 if tile < 10 else 100) + tile
    return number


def dice_for(seed, salt, step, count, blocks=2):
    stream = b"".join(
        hmac.new(seed, f"{salt}:{step}:{block}".encode(), hashlib.sha256).digest()
        for block in range(blocks)
    )
    return [byte % 6 + 1 for byte in stream if byte < 252][:count]


def picked_dice_for(seed, step, totals):
    """The first pair of that roll's dice to make one of the totals. 1,000 pairs are plenty."""
    faces = dice_for(seed, "", step, 2000, blocks=70)
    return next(faces[n : n + 2] for n in range(0, 2000, 2) if sum(faces[n : n + 2]) in totals)


def fold(updates):
    table = {}
    for update in updates:
        table = {**table, **update["changes"]}
    return table


def check_match(updates):
    """Assert that a finished match's history is one that the rules allow, in every detail."""
    assert [update["seq"] for update in updates] == list(range(1, len(updates) + 1))
    end = fold(updates)
    assert end["phase"] == "finished" and end["turn"] is None
    rules, goal, seed = end["rules"], end["rules"]["goal"], bytes.fromhex(end["seed"])
    assert hashlib.sha256(seed).hexdigest() == updates[0]["changes"]["commitment"]
    assert all(update["changes"].get("seed") is None for update in updates[:-2])

    def events_with_their_turns():
        turn = None
        for update in updates:
            for event in update["events"]:
                if event["type"] in ("rolled", "closed") or event["type"].endswith("_ended"):
                    yield event, turn
            turn = update["changes"].get("turn", turn)

    events = events_with_their_turns()
    step = 1

    def expect(kind, **fields):
        event, turn = next(events)
        assert event["type"] == kind, (event, kind)
        assert {name: event[name] for name in fields} == fields
        return event, turn

    def play_turn(seat, number):
        nonlocal step
        box = starting_tiles(rules)
        while box:
            rolled, turn = expect("rolled", seat=seat, step=step)
            dice, counts = rolled["dice"], counts_for(rules, box)
            assert (turn["step"], turn["round"], turn["seat"]) == (step, number, seat)
            assert (turn["open"], turn["can_roll"]) == (box, counts)
            assert (turn["dice"], turn["moves"]) == (None, [])
            assert len(dice) in counts and dice == dice_for(seed, end["salt"], step, len(dice))
            step += 1
            if not (moves := moves_for(rules, box, dice)):
                break
            closed, turn = expect("closed", seat=seat, step=step)
            assert sorted(map(tuple, turn["moves"])) == sorted(moves)
            assert (turn["open"], turn["dice"], turn["can_roll"]) == (box, dice, [])
            assert tuple(closed["tiles"]) in moves
            box = [tile for tile in box if tile not in closed["tiles"]]
            step += 1
        last = {"seat": seat, "round": number, "open": box, "score": score_for(rules, box)}
        expect("turn_ended", **last)
        return last | {"dice": dice}

    seats = [number for number, seat in enumerate(end["seats"]) if seat]
    totals, won, shuts = (dict.fromkeys(seats, 0) for _ in range(3))
    rows, order = [], list(seats)
    for number in range(1, (1000 if goal == "first_shut" else rules["rounds"]) + 1):
        row, shutters = {}, []
        for seat in order:
            last = play_turn(seat, number)
            row[seat] = last["score"]
            totals[seat] += last["score"]
            if not last["open"]:
                shutters.append(seat)
                shuts[seat] += 1
                if goal == "first_shut":
                    break
                if rules["shut_wins_round"] and goal in ("most_rounds", "most_shuts"):
                    break
        if shutters and rules["shut_wins_round"]:
            winners = shutters[:1]
        elif goal in ("lowest_total", "most_rounds"):
            winners = [seat for seat in row if row[seat] == min(row.values())]
        else:
            winners = shutters
        expect("round_ended", round=number, winners=sorted(winners))
        for seat in winners:
            won[seat] += 1
        rows.append([row.get(seat) for seat in range(len(end["seats"]))])
        order.append(order.pop(0))
        if goal == "first_shut" and shutters:
            break

    def those_with(pick, counts, among):
        return [seat for seat in among if counts[seat] == pick(counts[s] for s in among)]

    if goal == "lowest_total":
        winners = those_with(max, won, those_with(min, totals, seats))
    elif goal == "most_rounds":
        winners = those_with(max, shuts, those_with(max, won, seats))
    else:
        winners = those_with(max, shuts, [seat for seat in seats if shuts[seat]])
    expect("match_ended", winners=winners)
    assert next(events, None) is None
    assert (end["winners"], end["round"], end["scores"]) == (winners, len(rows), rows[-20:])
    assert end["last_turn"] == last
    assert end["standings"] == [
        {"total": totals[n], "rounds_won": won[n], "shuts": shuts[n]} if seat else None
        for n, seat in enumerate(end["seats"])
    ]
