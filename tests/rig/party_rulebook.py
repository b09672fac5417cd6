"""A party's rules said again, plainly and slowly. It shares no code with the game."""

import hashlib
from dataclasses import dataclass, field

from tests.rig.rulebook import (
    counts_for,
    dice_for,
    moves_for,
    picked_dice_for,
    score_for,
    starting_tiles,
)


@dataclass
class Person:
    player: str
    away: bool = False
    misses: int = 0
    scores: list = field(default_factory=list)
    times: list = field(default_factory=list)
    shuts: int = 0
    # The rest is about this round. One who joined during it has no box.
    box: list | None = None
    dice: list | None = None
    score: int | None = None
    time: int = 0


class Rulebook:
    """Follows a party's events, and asserts that the rules allow each.

    A history doesn't tell how long anyone thought. Whoever knows calls `spend`.
    """

    def __init__(self, seed, turn_seconds):
        self.seed, self.clock = seed, turn_seconds * 1000
        self.people, self._too_slow = {}, set()
        self.phase, self.stage = "waiting", None
        self.round = self.rolls = self.step = 0

    def in_round(self):
        people = self.people.items()
        return sorted(s for s, p in people if p.box is not None and p.score is None)

    def options(self, seat):
        """What `seat` has to decide between at this step, which may be nothing."""
        if seat not in self.in_round():
            return []
        person = self.people[seat]
        if self.stage == "close":
            return sorted(moves_for(self.rules, person.box, person.dice))
        counts = counts_for(self.rules, person.box)
        return counts if len(counts) > 1 else []

    def spend(self, seat, ms):
        self.people[seat].time += ms

    def places(self):
        def merit(person):
            return sum(person.scores), -person.shuts, sum(person.times) if self.clock else 0

        return {
            seat: 1 + sum(merit(other) < merit(person) for other in self.people.values())
            for seat, person in self.people.items()
        }

    def follow(self, event):
        fields = dict(event)
        if follow := getattr(self, f"_{fields.pop('type')}", None):
            assert self.phase != "finished", event
            follow(**fields)

    def _created(self, commitment):
        assert hashlib.sha256(self.seed).hexdigest() == commitment

    def _sat(self, seat, player):
        if seat in self.people:
            assert self.people[seat].player == player
            return
        assert player not in [person.player for person in self.people.values()]
        newcomer = Person(player)
        if self.phase == "waiting":
            assert seat == min(set(range(200)) - set(self.people))
        else:
            assert self.round < self.rules["rounds"] and self.seats <= seat < 200
            self.seats = seat + 1
            newcomer.scores, newcomer.times = list(self.worst), list(self.longest)
        self.people[seat] = newcomer

    def _left(self, seat, reason):
        assert self.phase == "waiting" or reason == "removed"
        del self.people[seat]

    def _went_away(self, seat, reason):
        if reason == "clock":
            self._too_slow.add(seat)  # It may be told before the decision that they missed.
        else:
            self.people[seat].away = True

    def _came_back(self, seat):
        self.people[seat].away, self.people[seat].misses = False, 0

    def _started(self, rules, dice, salt, practise=()):
        assert self.phase == "waiting" and self.people
        self.phase, self.rules, self.are_own, self.salt = "playing", rules, dice == "own", salt
        self.seats, self.practise = max(self.people) + 1, practise
        self.worst, self.longest = [], []

    def _round_began(self, round, seats):
        assert self.stage is None and round == self.round + 1 <= self.rules["rounds"]
        assert list(seats) == sorted(self.people)
        self.round, self.rolls, self.stage = round, 0, "roll"
        for person in self.people.values():
            person.box, person.time = starting_tiles(self.rules), 0

    def _rolled(self, step, round, number, rolls):
        self._end_step("roll", step)
        assert (round, number) == (self.round, self.rolls + 1)
        assert [roll["seat"] for roll in rolls] == self.in_round()
        for roll in rolls:
            seat, dice = roll["seat"], list(roll["dice"])
            assert len(dice) in counts_for(self.rules, self.people[seat].box)
            which = f"{round}.{number}.{seat}" if self.are_own else f"{round}.{number}"
            if self.practise and number % 2:
                assert dice == picked_dice_for(self.seed, which, self.practise)
            else:
                assert dice == dice_for(self.seed, self.salt, which, len(dice))
            if self.options(seat):
                self._decided(seat, roll["by"])
            self.people[seat].dice = dice
        self.rolls, self.stage = number, "close"

    def _closed(self, step, moves):
        self._end_step("close", step)
        assert [move["seat"] for move in moves] == [s for s in self.in_round() if self.options(s)]
        closed = {move["seat"]: move for move in moves}
        for seat in self.in_round():
            person = self.people[seat]
            if move := closed.get(seat):
                assert tuple(move["tiles"]) in self.options(seat)
                self._decided(seat, move["by"])
                person.box = [tile for tile in person.box if tile not in move["tiles"]]
            if not move or not person.box:
                person.score = score_for(self.rules, person.box)
        self.stage = "roll"

    def _end_step(self, stage, step):
        assert self.stage == stage and step > self.step
        self.step = step

    def _decided(self, seat, by):
        person = self.people[seat]
        if by == "player":
            person.misses = 0
        else:
            assert by == ("stand_in" if person.away else "clock")
            person.misses += 1
            person.time += self.clock
        assert (seat in self._too_slow) == (by == "clock" and person.misses == 2)
        person.away |= seat in self._too_slow
        self._too_slow.discard(seat)

    def _round_ended(self, round, scores):
        assert round == self.round and self.stage and not self.in_round()
        played = [person for person in self.people.values() if person.box is not None]
        full_box = score_for(self.rules, starting_tiles(self.rules))
        self.worst.append(max((person.score for person in played), default=full_box))
        self.longest.append(max((person.time for person in played), default=0))
        for person in self.people.values():
            has_missed = person.box is None
            person.scores.append(self.worst[-1] if has_missed else person.score)
            person.times.append(self.longest[-1] if has_missed else person.time)
            person.shuts += person.box == []
            person.box = person.dice = person.score = None
        assert {seat: score for seat, score in enumerate(scores) if score is not None} == {
            seat: person.scores[-1] for seat, person in self.people.items()
        }
        self.stage = None

    def _party_ended(self, winners, seed):
        assert bytes.fromhex(seed) == self.seed and not self._too_slow
        assert not (self.stage and self.people) or self.in_round(), "A round went unscored."
        self.phase, self.winners = "finished", list(winners)


def check_party(updates, party):
    """Assert that a finished party and its history are ones that the rules allow."""
    assert [update["seq"] for update in updates] == list(range(1, len(updates) + 1))
    book = Rulebook(bytes.fromhex(party["seed"]), party["turn_seconds"])
    for update in updates:
        for event in update["events"]:
            book.follow(event)
    assert book.phase == party["phase"] == "finished"
    players = {seat: player for seat, player in enumerate(party["players"]) if player}
    assert players.keys() == book.people.keys()
    for seat, person in book.people.items():
        told = [players[seat][name] for name in ("player", "away", "scores", "total", "shuts")]
        assert told == [person.player, person.away, person.scores, sum(person.scores), person.shuts]
    # Thinking time is not in a history, and can only part those who are otherwise level.
    book.clock = 0
    places = book.places()
    for seat, place in places.items():
        level = list(places.values()).count(place) if party["turn_seconds"] else 1
        assert place <= players[seat]["place"] < place + level
    firsts = [seat for seat, player in players.items() if player["place"] == 1 and player["scores"]]
    assert book.winners == party["winners"] == firsts


def choices_in(updates):
    """Every `(step, seat, choice)` that is given as a player's own, with any repeats."""
    return [
        (
            event["step"],
            each["seat"],
            tuple(each["tiles"]) if "tiles" in each else len(each["dice"]),
        )
        for update in updates
        for event in update["events"]
        for each in event.get("rolls", event.get("moves", ()))
        if each["by"] == "player"
    ]
