"""Parties played at random on the pure rules, and held to the rulebook after every change."""

from collections import Counter
from random import Random

import msgspec
import pytest

from shutbox.parties.kind import Parties
from shutbox.parties.rules import referee, setup, steps
from shutbox.parties.rules.state import Reply
from shutbox.parties.rules.turns import turn_of
from shutbox_protocol import Refusal
from shutbox_protocol.parties.commands import NewParty, PartyCommand
from tests.rig.party_rulebook import Rulebook, check_party, choices_in
from tests.rig.tabletop import origin, plain

PEOPLE = [f"p{number}" for number in range(7)]
RULES = {
    "tiles": [9, 10, 12],
    "one_die": ["high_closed", "low_total", "never"],
    "split": ["any", "faces", "single"],
    "scoring": ["sum", "count", "digits"],
    "start": ["all", "low", "low", "high", "odd", "even"],
    "two_at_most": [False, True],
    "rounds": [1, 2, 3, 4],
}
DEEDS = {"answer": 60, "wait": 14, "sit": 12, "steer": 7, "leave": 3, "be_late": 2, "kick": 1}


class RandomParty:
    def __init__(self, seed):
        self.luck = luck = Random(seed)
        self.options = {
            "rules": {name: luck.choice(values) for name, values in RULES.items()},
            "dice": luck.choice(["same", "own"]),
            "turn_seconds": luck.choice([0, 3, 3]),
        }
        self.kind = Parties(luck.choice([0, 500]), limits_history=False)
        self.kind.given.luck.seed(seed)
        made = origin(luck.randbytes(32))
        options = msgspec.convert(self.options, NewParty)
        draft = setup.new_party(made, "host", options, self.kind.given)
        self.book = Rulebook(made.seed, options.turn_seconds)
        self.now, self.state, self.stored, self.seq = draft.now, draft.state, None, 0
        self.uncommitted, self.history, self.seen = [], [], Counter()
        self.is_paused, self.removed = False, set()
        self.answers, self.elapsed = {}, 0  # in this step
        self.take(draft)
        self.commit()

    def play(self):
        for _ in range(self.luck.randrange(8)):
            self.luck.choice([self.sit, self.sit, self.sit, self.leave, self.kick])()
        assert self.ask("last", "sit", name="Last", entropy="last") == "ok"
        assert self.ask("host", "start") == "ok"
        assert self.book.salt == ",".join(p.player for _, p in sorted(self.book.people.items()))
        is_cut_short = self.luck.random() < 0.3
        while self.book.phase == "playing":
            getattr(self, *self.luck.choices(list(DEEDS), DEEDS.values()))()
            if is_cut_short and self.luck.random() < (0.01 if self.book.in_round() else 0.3):
                assert self.ask("host", "end") == "ok"
        self.commit()
        check_party(self.history, plain(self.state.party))
        return self.seen

    # What the rulebook expects

    def is_in_step(self):
        return self.state.party.stage in ("roll", "close")

    def is_stopped(self):
        is_resting = self.is_in_step() and all(p.away for p in self.book.people.values())
        return self.is_paused or is_resting

    def waited_for(self):
        present = (seat for seat, person in self.book.people.items() if not person.away)
        asked = {seat for seat in present if self.is_in_step() and self.book.options(seat)}
        return asked - self.answers.keys()

    def seat_of(self, player):
        return next((s for s, person in self.book.people.items() if person.player == player), None)

    # What people do

    def sit(self):
        player, book = self.luck.choice([*PEOPLE, "last"]), self.book
        is_late = book.phase == "playing" and self.seat_of(player) is None
        is_too_late = is_late and book.round == book.rules["rounds"]
        expected = (
            "not_allowed" if player in self.removed else "wrong_phase" if is_too_late else "ok"
        )
        assert self.ask(player, "sit", name="Anyone", entropy=player) == expected
        assert expected != "ok" or not book.people[self.seat_of(player)].away
        self.seen["late joiners"] += is_late and expected == "ok"

    def leave(self):
        player = self.luck.choice([*PEOPLE, "last"])
        expected = "not_allowed" if self.seat_of(player) is None else "ok"
        assert self.ask(player, "leave") == expected
        assert (seat := self.seat_of(player)) is None or self.book.people[seat].away

    def kick(self):
        if self.book.people:
            seat = self.luck.choice(sorted(self.book.people))
            if (player := self.book.people[seat].player) != "last" or self.book.phase == "playing":
                self.removed.add(player)
                self.answers.pop(seat, None)
                assert self.ask("host", "kick", seat=seat) == "ok" and seat not in self.book.people

    def steer(self):
        step = self.state.party.step
        if self.is_paused or self.luck.random() < 0.3:
            self.is_paused = not self.is_paused
            assert self.ask("host", "pause" if self.is_paused else "resume") == "ok"
        elif not self.is_in_step():
            assert self.ask("host", "go_on", step=step) == "stale"
        elif self.is_stopped():
            assert self.ask("host", "go_on", step=step) == "wrong_phase"
        else:
            assert self.ask("host", "go_on", step=step) == "ok" and self.book.step >= step

    def answer(self, seat=None):
        luck, book = self.luck, self.book
        if not (is_late := seat is not None):
            seat = luck.choice(sorted((luck.random() < 0.8 and self.waited_for()) or book.people))
        player, step = book.people[seat].player, self.state.party.step
        choice = luck.choice(book.options(seat) or [2])
        kind, field = ("roll", "count") if isinstance(choice, int) else ("close", "tiles")
        assert self.ask(player, kind, step=step + 1, **{field: choice}) == "stale"
        expected = "stale" if seat in self.answers or not self.is_in_step() else "not_your_turn"
        if seat in self.waited_for():
            tiles = (luck.randint(1, 9),)
            if kind == "close" and not is_late and tiles not in book.options(seat):
                assert self.ask(player, "close", step=step, tiles=tiles) == "illegal_move"
                assert self.ask(player, "tried", step=step, tiles=tiles) == "ok"
            expected, self.answers[seat] = "ok", choice
            book.spend(seat, min(self.elapsed, book.clock))
        assert self.ask(player, kind, step=step, **{field: choice}) == expected

    def be_late(self):
        """The answer comes after the deadline, but before the timer."""
        if self.state.party.deadline and (waited := self.waited_for()):
            self.pass_time(self.state.party.deadline + 700 - self.now)
            self.answer(min(waited))

    def wait(self):
        until = self.now + self.luck.choice([100, 700, 4000])
        while (due := self.kind.due(self.state, self.now)) and due <= until:
            self.pass_time(due - self.now)
            steps.advance(draft := self.kind.draft(self.state, self.seq, self.now))
            assert draft.state != self.state
            self.take(draft)
        self.pass_time(until - self.now)

    def pass_time(self, ms):
        self.now += ms
        self.elapsed += ms if self.is_in_step() and not self.is_stopped() else 0

    # The server's side

    def ask(self, player, type, **fields):
        draft = self.kind.draft(self.state, self.seq, self.now)
        try:
            referee.decide(draft, player, msgspec.convert({"type": type, **fields}, PartyCommand))
        except Refusal as refusal:
            return refusal.code
        self.take(draft, is_go_on=type == "go_on")
        return "ok"

    def take(self, draft, is_go_on=False):
        for event in plain([each for each in draft.events if not isinstance(each, Reply)]):
            if event["type"] in ("rolled", "closed"):
                self.check_end_of_step(event, is_go_on)
                is_go_on, self.answers, self.elapsed = False, {}, 0
            self.book.follow(event)
            self.seen[event["type"]] += 1
        self.state = draft.state
        self.uncommitted += draft.events
        self.check_party()
        if self.luck.random() < 0.4:
            self.commit()

    def commit(self):
        """As the engine does: the value only if it must, and otherwise the notes alone."""
        if self.state != self.stored:
            self.seq += 1
            change = self.kind.change(self.stored, self.state, self.uncommitted, self.seq)
            if change.needs_value:
                self.read_back = self.kind.read(self.kind.value(self.state))
            else:
                self.read_back = self.kind.replay(self.read_back, change.update)
            assert self.read_back == self.state
            if self.seq in self.state.hidden.public_seqs:
                self.history.append(msgspec.msgpack.decode(change.update))
            self.seen["values" if change.needs_value else "notes"] += 1
            self.stored, self.uncommitted = self.state, []

    def check_end_of_step(self, event, is_go_on):
        book = self.book
        asked = {seat for seat in book.people if book.options(seat)}
        missing = [seat for seat in asked - self.answers.keys() if not book.people[seat].away]
        assert not self.is_paused and not all(person.away for person in book.people.values())
        assert not missing or is_go_on or 0 < book.clock <= self.elapsed
        own = {seat: made for _, seat, made in choices_in([{"events": [event]}]) if seat in asked}
        assert own == self.answers

    def check_party(self):
        party, book = self.state.party, self.book
        players = {seat: player for seat, player in enumerate(party.players) if player}
        assert {seat: player.place for seat, player in players.items()} == book.places()
        for seat, player in players.items():
            person, tally = book.people[seat], self.state.hidden.tallies[seat]
            assert (player.away, list(player.scores)) == (person.away, person.scores)
            assert (player.total, player.shuts) == (sum(person.scores), person.shuts)
            assert not book.clock or tally.clock_ms == sum(person.times)
        if book.phase != "playing":
            assert party.deadline is None and self.kind.due(self.state, self.now) is None
            return
        assert party.paused == self.is_paused and self.state.pending.waiting == self.waited_for()
        is_running = self.is_in_step() and not self.is_stopped()
        assert self.waited_for() or not is_running
        assert self.is_in_step() or self.kind.given.pause_ms
        deadline = self.now - self.elapsed + book.clock
        assert party.deadline == (deadline if is_running and book.clock else None)
        for seat in self.waited_for():
            turn = turn_of(party, seat, is_asked=True)
            assert sorted(turn.moves or turn.can_roll) == book.options(seat)
            assert (list(turn.open), turn.round) == (book.people[seat].box, book.round)


@pytest.mark.parametrize("first_seed", [0, 100])
def test_random_parties_keep_to_the_rulebook_and_read_back_as_they_were_stored(first_seed):
    seen = sum((RandomParty(first_seed + n).play() for n in range(100)), Counter())
    rare = ("late joiners", "went_away", "came_back", "left", "paused", "round_ended", "notes")
    assert min(seen[each] for each in rare) > 20, seen


def test_the_rulebook_notices_a_lost_doubled_or_altered_step():
    party = RandomParty(1)
    party.play()
    events = [event for update in party.history for event in update["events"]]
    at = next(n for n, event in enumerate(events) if event["type"] == "rolled")
    first, *others = events[at]["rolls"]
    loaded = events[at] | {"rolls": [first | {"dice": [7, 7]}, *others]}
    for instead in ([], [events[at]] * 2, [loaded]):
        altered = [{"seq": 1, "events": events[:at] + instead + events[at + 1 :]}]
        with pytest.raises(AssertionError):
            check_party(altered, plain(party.state.party))
