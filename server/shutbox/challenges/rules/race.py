"""One go beside the others: on the roll that it has just answered, and where they parted."""

from collections import Counter
from collections.abc import Sequence

from shutbox.box.rules import Box, box_of, score, starting_box, tiles_of
from shutbox.challenges.rules.standings import Setting
from shutbox.challenges.rules.state import has_counted
from shutbox.parties.rules.goes import Go, go_of
from shutbox.parties.rules.state import Path, Played, State, player_in, rules_of
from shutbox_protocol.challenges import Parting, Race, Racer, Step
from shutbox_protocol.parties.party import Share, Status
from shutbox_protocol.rules import Rules


def others_racing(setting: Setting, player: str) -> list[Go]:
    own = setting.person(player)
    racers = setting.challenge.racers
    return [go for go in racers if setting.shows(go.player) and setting.person(go.player) != own]


def race_of(setting: Setting, go: State, now: int) -> Race:
    """It shows nothing of any roll after the one that `go` last answered."""
    challenge, path, own = setting.challenge, go.hidden.path or (), player_in(go.party, 0)
    is_among_them = (0 < go.hidden.ended_at <= (challenge.closes_at or now)) and has_counted(
        challenge, go_of(go), now
    )
    size = challenge.finished - is_among_them
    if not path:
        return Race(size, 0, 0, None, [], [])
    round, number, last = len(path), len(path[-1]), path[-1][-1]
    split = Counter(challenge.splits.get((round, number), {})) - Counter(
        {last.tiles: int(is_among_them)}
    )
    rules = rules_of(challenge.rules)
    is_over = _status(rules, path[-1]) != "in"
    racers = []
    for other in others_racing(setting, own.player):
        steps = other.path[round - 1][:number]
        status = _status(rules, steps)
        rounds_shown = round if is_over or status != "in" else round - 1
        racers.append(
            Racer(
                setting.person(other.player),
                *setting.name(other.player, challenge.entries[other.player].name),
                step=_shown(steps[-1]) if len(steps) == number else None,
                open=tiles_of(_box_after(rules, steps)),
                status=status,
                scores=tuple(_score(rules, turn) for turn in other.path[:rounds_shown]),
            )
        )
    shares = [Share(*each) for each in split.most_common()]
    return Race(size, round, number, _shown(last), shares, racers)


def partings(rules: Rules, own: Path, theirs: Path) -> list[Parting]:
    """For each round that two finished goes played differently."""
    found = []
    for round, (one, other) in enumerate(zip(own, theirs, strict=False), 1):
        if one != other:
            same = next(
                n for n, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]
            )
            open = tiles_of(_box_after(rules, one[:same]))
            steps, scores = (
                (_shown(one[same]), _shown(other[same])),
                (_score(rules, one), _score(rules, other)),
            )
            found.append(Parting(round, same + 1, open, *steps, *scores))
    return found


def _shown(step: Played) -> Step:
    return Step(step.dice, step.tiles)


def _box_after(rules: Rules, steps: Sequence[Played]) -> Box:
    return starting_box(rules) - box_of(tile for step in steps for tile in step.tiles)


def _score(rules: Rules, steps: Sequence[Played]) -> int:
    return score(rules, _box_after(rules, steps))


def _status(rules: Rules, steps: Sequence[Played]) -> Status:
    return "out" if not steps[-1].tiles else "in" if _box_after(rules, steps) else "shut"
