"""People's rooms and their follow-ups, in any order and any number of times, against a model.

The model leaves out what is not promised: a result that first comes after the clock went back, or
after a whole list of later games.
"""

from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from shutbox.people.kind import Persons
from shutbox.people.rules import days, devices, endings, history, imports, records
from shutbox.people.rules.news import FinalSeat, Outcome, OwnTurns
from shutbox.people.rules.state import Draft, Person, SignedIn
from shutbox.room_codes import PERSON_KIND, person_code
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.people import Records
from shutbox_protocol.rules import Rules

KIND = Persons(keep_ms=10**10)
LISTED = 8  # in place of `MAX_GAMES`, so that short runs overflow the list
STEP_MS = 240_000
PLAYERS = ["11", "22", "33", "44"]
PLAYED_RULES, IMPORTED_RULES = (Rules(rounds=1), Rules(rounds=1, tiles=12)), Rules(rounds=2)

a_player = st.sampled_from(PLAYERS)
a_pick = st.integers(0, 99)
# For each player, whether their result is late.
some_seats = st.dictionaries(a_player, st.booleans(), min_size=1, max_size=3)


def pick(number, choices):
    return list(choices)[number % len(choices)]


def outcome_for(player, code, ended_at, players, score=5, rules=PLAYED_RULES[0], **go):
    """All seats score alike, so it doesn't matter which of a joined person's seats counts."""
    shuts = int(score == 0)
    own = OwnTurns(1, score, shuts, score, score)
    return Outcome(
        code=code,
        kind="go" if go else "table",
        ended_at=ended_at,
        rules=records.key_of(rules),
        lobby=None,
        date=go.get("date"),
        challenge=go.get("challenge"),
        size=len(players),
        seat=FinalSeat(player, "Ada", 1, True, score, shuts, own),
        places=dict.fromkeys(players, 1),
    )


def newly_kept(player, now):
    return Person(player=player, kept_since=now, horizon=now, devices={player: SignedIn("", now)})


@dataclass(eq=False)
class Expected:
    """One person, kept without any of the server's code."""

    players: set
    devices: set
    games: dict = field(default_factory=dict)  # an outcome for each code
    imported: dict = field(default_factory=dict)  # the most matches that each player brought
    keys: dict = field(default_factory=dict)  # for each, when and by whom, or None if it is lasting
    is_erased: bool = False
    is_exact: bool = True  # False after a join that may have missed a shared game


class People(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now, self.has_gone_back = 10**12, False
        self.rooms, self.expected = {}, {}  # each by player
        self.games, self.late, self.from_before = [], [], []
        self.keys, self.told, self.signed_out = [], set(), set()

    # As the engine does it

    def change(self, player, edit):
        edit(draft := KIND.draft(self.rooms[player], 1, self.now))
        self.rooms[player] = KIND.read(KIND.value(draft.state))

    def send(self, player, message):
        if player in self.rooms:
            self.change(player, partial(KIND.receive, sender="", message=message))

    def deliver(self, player, follow_ups):
        for each in follow_ups:
            if each.kind == PERSON_KIND:
                self.send(each.code.removeprefix(person_code("")), each.message)
        self.told |= {(debt.to, debt.name) for debt in self.rooms[player].debts}

    def deliver_debts(self, *, settles):
        """Once for each link that a chain of joins can have."""
        for _ in PLAYERS:
            for player in [player for player, room in self.rooms.items() if room.debts]:
                self.deliver(player, owed := KIND.follow_ups(self.rooms[player]))
                if settles:
                    self.change(player, partial(KIND.settle, delivered=owed))

    def deliver_late(self, outcomes):
        for outcome in outcomes:
            self.late.remove(outcome)
            self.send(outcome.seat.player, encode(outcome))
        self.deliver_debts(settles=False)

    def head_of(self, player):
        while heir := self.rooms[player].joined_to:
            player = heir
        return player

    def living(self):
        return [player for player, it in self.expected.items() if not it.is_erased]

    def signed_in(self, number):
        """Someone's room and their model, once all who were joined to them have arrived."""
        self.deliver_debts(settles=False)
        player = pick(number, self.living())
        return self.head_of(player), self.expected[player]

    # Games

    @initialize(games=st.lists(some_seats, min_size=3, max_size=3))
    def three_are_kept_between_games(self, games):
        for player, seats in zip(PLAYERS, games, strict=False):
            self.keep(player)
            self.play(seats, 5, PLAYED_RULES[0])

    @rule(player=a_player)
    def keep(self, player):
        has_played = any(it.seat.player == player for it in self.from_before)
        if player not in self.rooms and not (self.has_gone_back and has_played):
            self.now += STEP_MS
            self.rooms[player] = newly_kept(player, self.now)
            self.expected[player] = Expected({player}, {player})

    @rule(seats=some_seats, score=st.integers(0, 9), rules=st.sampled_from(PLAYED_RULES))
    def play(self, seats, score, rules, **go):
        if len(self.games) >= LISTED:
            overdue = self.games[-LISTED][0].code
            self.deliver_late([it for it in self.late if it.code == overdue])
        self.now += STEP_MS
        code = f"GAME{len(self.games):04}"
        outcomes = [outcome_for(it, code, self.now, seats, score, rules, **go) for it in seats]
        self.games.append(outcomes)
        for outcome, (player, is_late) in zip(outcomes, seats.items(), strict=True):
            if player not in self.rooms:
                self.from_before.append(outcome)
                continue
            self.expected[player].games[code] = outcome
            if is_late and not self.has_gone_back:
                self.late.append(outcome)
            else:
                self.send(player, encode(outcome))
        if self.has_gone_back:
            self.deliver_debts(settles=False)

    @rule(player=a_player, count=st.integers(2, LISTED + 1))
    def play_many(self, player, count):
        for number in range(count):
            self.play({player: False}, number, PLAYED_RULES[0])

    @rule(player=a_player, day=st.integers(1, 2), score=st.integers(0, 9), is_late=st.booleans())
    def finish_a_day(self, player, day, score, is_late):
        date = f"2026-12-0{day}"
        if not any((it.seat.player, it.date) == (player, date) for it, *_ in self.games):
            self.play({player: is_late}, score, PLAYED_RULES[0], date=date)

    @rule(player=a_player, code=st.sampled_from("BC"), is_late=st.booleans())
    def finish_a_challenge(self, player, code, is_late):
        self.play({player: is_late}, 5, PLAYED_RULES[0], challenge=code)

    @precondition(lambda self: self.games)
    @rule(number=a_pick)
    def a_game_sends_its_results_again(self, number):
        for outcome in pick(number, self.games):
            self.send(outcome.seat.player, encode(outcome))

    @rule(player=a_player, number=a_pick, settles=st.booleans())
    def one_debt_gets_through(self, player, number, settles):
        if player in self.rooms and (owed := KIND.follow_ups(self.rooms[player])):
            self.deliver(player, some := [pick(number, owed)])
            if settles:
                self.change(player, partial(KIND.settle, delivered=some))

    @precondition(lambda self: not self.has_gone_back and len(self.games) > 3)
    @rule(steps=st.sampled_from([1, 5, 1000]))
    def the_clock_goes_back(self, steps):
        """It lands between two steps, so no old game seems to have only just ended."""
        self.deliver_late(list(self.late))
        self.now, self.has_gone_back = self.now - steps * STEP_MS - STEP_MS // 2, True

    # What a browser brings

    @precondition(living)
    @rule(number=a_pick, matches=st.integers(1, 4))
    def import_a_copy(self, number, matches):
        (head, expected), player = self.signed_in(number), pick(number, self.living())
        theirs = Records(IMPORTED_RULES, matches, 2 * matches, 7 * matches, matches, 0, 7, ())
        dates = [(f"2020-0{player[0]}-0{day + 1}", days.Day()) for day in range(matches)]
        self.change(head, partial(imports.take_records, player=player, theirs=[theirs]))
        self.change(head, partial(imports.take_days, theirs=dates))
        expected.imported[player] = max(matches, expected.imported.get(player, 0))

    @precondition(lambda self: self.from_before)
    @rule(number=a_pick)
    def import_a_missed_game(self, number):
        outcome = pick(number, self.from_before)
        if (player := outcome.seat.player) in self.living():
            self.deliver_late(list(self.late))
            expected = self.expected[player]
            if outcome.code in expected.games or len(expected.games) < LISTED:
                take = partial(imports.take_game, player=player, outcome=outcome, is_counted=False)
                self.change(self.head_of(player), take)
                expected.games[outcome.code] = outcome

    # Joining and erasing

    @precondition(living)
    @rule(order=st.permutations(PLAYERS))
    def join(self, order):
        heads = list(dict.fromkeys(self.head_of(it) for it in order if it in self.living()))[:2]
        if len(heads) < 2:
            return
        first, second = (self.expected[player] for player in heads)
        elder, younger = endings.elder_first(*(self.rooms[player] for player in heads))
        self.change(younger.player, partial(endings.hand_over, heir=elder.player))
        both = Expected(
            first.players | second.players,
            first.devices | second.devices,
            first.games | second.games,
            first.imported | second.imported,
            first.keys | second.keys,
        )
        may_miss_one = first.games.keys() & second.games.keys() and len(both.games) >= LISTED
        both.is_exact = first.is_exact and second.is_exact and not may_miss_one
        self.expected |= dict.fromkeys(both.players, both)

    @precondition(lambda self: len(self.living()) > 2 and len(self.games) > 4)
    @rule(number=a_pick)
    def erase(self, number):
        expected = self.expected[player := pick(number, self.living())]
        self.change(self.head_of(player), endings.erase)
        self.signed_out |= expected.devices
        expected.is_erased = True

    # Devices

    @precondition(living)
    @rule(number=a_pick, is_lasting=st.booleans())
    def make_a_key(self, number, is_lasting):
        head, expected = self.signed_in(number)
        if expected.devices and len(expected.keys) < devices.MAX_OPEN_KEYS:
            device, digest = pick(number, sorted(expected.devices)), f"key {len(self.keys)}"
            add = partial(devices.add_key, digest=digest, device=device, is_lasting=is_lasting)
            self.change(head, add)
            self.keys.append((digest, head))
            if is_lasting:
                expected.keys = {key: made for key, made in expected.keys.items() if made}
            expected.keys[digest] = None if is_lasting else (self.now, device)

    @precondition(lambda self: self.keys)
    @rule(number=a_pick, name=st.uuids())
    def sign_in(self, number, name):
        self.deliver_debts(settles=False)
        digest, player = pick(number, self.keys)
        expected = self.expected[player]
        made = expected.keys.get(digest)
        if made and self.has_gone_back:
            return  # Nothing says how old it is.
        is_old = made and self.now - made[0] >= 600_000
        works = digest in expected.keys and not is_old and not expected.is_erased
        with nullcontext() if works else pytest.raises(Refusal, match="That key"):
            edit = partial(devices.sign_in, device=name.hex, system="", digest=digest)
            self.change(self.head_of(player), edit)
            expected.devices.add(name.hex)
            if made:
                del expected.keys[digest]

    @precondition(living)
    @rule(number=a_pick, which=a_pick)
    def sign_out(self, number, which):
        head, expected = self.signed_in(number)
        if not expected.devices:
            return
        device = pick(which, sorted(expected.devices))
        has_a_way_in = len(expected.devices) > 1 or None in expected.keys.values()
        with nullcontext() if has_a_way_in else pytest.raises(Refusal, match="last device"):
            self.change(head, partial(devices.sign_out, device=device))
            expected.devices.remove(device)
            expected.keys = {k: it for k, it in expected.keys.items() if not it or it[1] != device}
            self.signed_out.add(device)

    # What must hold once everything has arrived

    def teardown(self):
        self.deliver_late(list(self.late))
        self.deliver_debts(settles=True)
        assert not any(room.debts for room in self.rooms.values())
        assert {("sockets", device) for device in self.signed_out} <= self.told
        assert {name for to, name in self.told if to == "pointer"} == self.signed_out & {*PLAYERS}
        for player, expected in self.expected.items():
            room = self.rooms[self.head_of(player)]
            if expected.is_erased:
                assert room == Person(
                    player=room.player, kept_since=room.kept_since, is_erased=True
                )
                continue
            assert sorted(room.players) == sorted(expected.players)
            assert set(room.devices) == expected.devices
            self.check_lists(room, expected)
            if expected.is_exact:
                self.check_figures(room, expected)

    def check_lists(self, room, expected):
        games = sorted(expected.games.values(), key=lambda it: it.ended_at)
        assert len(room.games) == min(LISTED, len(games))
        if not self.has_gone_back:
            assert list(room.games) == [it.code for it in games[-LISTED:]]
        assert set(room.challenges) == {it.challenge for it in games if it.challenge}
        first_goes = {it.date: it.code for it in reversed(games) if it.date}
        finished = days.unpacked(room.days)
        assert {date: day.code for date, day in finished.items() if day.code} == first_goes
        assert len(finished) == len(first_goes) + sum(expected.imported.values())

    def check_figures(self, room, expected):
        games, imported = expected.games.values(), sum(expected.imported.values())
        assert room.played == len(games) + 2 * imported  # as many days as matches
        assert room.shuts == sum(it.seat.shuts for it in games) + imported
        key = records.key_of(IMPORTED_RULES)
        matches, points = Counter({key: imported}), Counter({key: 7 * imported})
        for game in (it for it in games if it.kind != "go"):
            matches[game.rules] += 1
            points[game.rules] += game.seat.total
        assert Counter({key: it.matches for key, it in room.records.items()}) == matches
        assert Counter({key: it.points for key, it in room.records.items()}) == points


def test_every_game_counts_once_and_no_device_comes_back_whatever_happens(monkeypatch):
    """Shrinking a failure takes minutes. To have it done, add `Phase.shrink`."""
    monkeypatch.setattr(history, "MAX_GAMES", LISTED)
    how = settings(max_examples=60, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(People, settings=how)


def test_a_result_on_its_way_counts_though_a_newer_person_is_joined_meanwhile():
    people, (old, new, *_) = People(), PLAYERS
    people.keep(old)
    people.play({old: True}, 5, PLAYED_RULES[0])
    people.keep(new)
    people.join([old, new])
    people.deliver_debts(settles=True)
    people.teardown()


def test_a_game_with_a_seat_for_each_counts_though_only_one_had_it_when_they_were_joined():
    people, (old, new, *_) = People(), PLAYERS
    people.keep(old)
    people.keep(new)
    people.play({new: False}, 5, PLAYED_RULES[0])
    people.play({old: False, new: True}, 5, PLAYED_RULES[0])
    people.join([old, new])
    people.teardown()


def test_a_repeated_handover_cannot_overtake_the_next_in_a_chain():
    people, (first, second, third, _) = People(), PLAYERS
    for player in (first, second, third):
        people.keep(player)
    people.import_a_copy(2, matches=3)
    people.join([second, third])
    people.deliver_debts(settles=False)
    people.join([first, second])
    people.one_debt_gets_through(third, 0, settles=True)
    people.one_debt_gets_through(second, -1, settles=True)
    people.teardown()


def test_a_game_with_a_seat_for_each_counts_once_though_it_has_left_a_list():
    drafts = [Draft(newly_kept(player, 0), 10**6) for player in PLAYERS[:2]]
    for draft in drafts:
        history.receive(draft, outcome_for(draft.state.player, "SHARED", 1, PLAYERS[:2]))
    for number in range(history.MAX_GAMES):
        history.receive(drafts[0], outcome_for(PLAYERS[0], str(number), 2 + number, PLAYERS[:1]))
    endings.take_over(drafts[0], drafts[1].state)
    assert drafts[0].state.played == 1 + history.MAX_GAMES


def test_someone_on_a_roster_has_a_short_list_and_every_game_still_counts_once():
    player, most = PLAYERS[0], history.MAX_GAMES_ON_A_ROSTER
    draft = Draft(Person(player=player, kept_since=0, roster="class"), 10**6)
    for number in [*range(most + 5)] * 2:
        history.receive(draft, outcome_for(player, str(number), 1 + number, [player]))
    assert (draft.state.played, len(draft.state.games)) == (most + 5, most)
