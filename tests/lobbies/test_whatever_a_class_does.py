"""Taps, lessons, pairs, progress and erasures hold through any mix of what a class does.

The lobby, its people, its parties and its term run on their real rules. Beside them the machine
keeps plain records of what has been done, and after each step the two must agree.
"""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from shutbox.lobbies.rules import giving_up, lessons, owning, roster
from shutbox.lobbies.rules.standings import bans_of, standings_of
from shutbox.lobbies.rules.state import OnRoster, term_of
from shutbox.lobbies.rulings import enforce, enforce_on, erase, pardon
from shutbox.people.rules import devices
from shutbox.people.rules.state import Person, Tie
from shutbox.progress.rules import views
from shutbox.progress.rules.term import Term, decode_heading
from shutbox.room_codes import report_code
from shutbox.web.callers import player_of
from shutbox_protocol import Refusal
from shutbox_protocol.codec import encode
from shutbox_protocol.commands import Close, Roll, Start
from shutbox_protocol.parties.commands import End, Tried
from shutbox_protocol.rosters import LessonChoices
from tests.lobbies.pure_games import LOBBY, Party, PureLobby, origin

TEACHER, SURNAME = player_of("teacher"), "Quillfeather"
MINUTE, DAY = 60_000, 86_400_000

some = st.integers(0, 5)  # which pupil or party


@dataclass
class Lesson:
    began_at: int
    ends_at: int
    door_until: int = 0
    taps: dict = field(default_factory=dict)


@dataclass
class Played:
    """A party, and each pupil's answers in it: the total, and whether it was right first time."""

    game: Party
    year: int
    is_lesson: bool
    goes: dict = field(default_factory=dict)  # for each of a pair, both, with the chooser first
    answers: dict = field(default_factory=lambda: defaultdict(Counter))
    counted: dict | None = None  # those answers that have reached the term


def answers_in(row):
    right = Counter({(it.total, True): it.right_first for it in row.totals})
    return right + Counter({(it.total, False): it.asked - it.right_first for it in row.totals})


class ClassWithLessons(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.luck, self.loop, self.numbers = Random(0), asyncio.Runner(), count()
        Party.kind.given.luck.seed(0)
        self.lobby = PureLobby(TEACHER, 10**12, purpose="class")
        # What has been done, kept without any of the server's code.
        self.labels, self.erased, self.banned = {}, {}, set()
        self.devices = {}  # for each one that is signed in, its pupil and when it was last used
        self.lesson, self.year, self.parties = None, 0, []

    def teardown(self):
        self.loop.close()

    def pupil(self, which):
        return list(self.labels)[which % len(self.labels)]

    def at(self, game, edit):
        self.lobby.now += 1
        game.change(edit, self.lobby.now)

    def at_every_game(self, ruling, player):
        for game in (each.game for each in self.parties):
            self.at(game, partial(ruling, game.kind, hosted=self.lobby.state, player=player))

    def command(self, game, player, command):
        self.at(game, lambda draft: game.decide(draft, player, command))

    @initialize()
    def begin(self):
        """It begins in its second party, since the faults lie beyond that."""
        self.enrol(4)
        self.hold_a_lesson(60, door=True)
        for which in range(3):
            self.scan_a_card(which)
        self.tap([0, 1])
        self.open_a_party(0, is_lesson=True, pairs=0, steps=2)
        self.end_every_party()
        self.open_a_party(0, is_lesson=True, pairs=1, steps=4)

    # The roster

    @rule(size=st.integers(1, 2))
    def enrol(self, size):
        numbers = [next(self.numbers) for _ in range(size)]
        labels = {player_of(str(number)): f"{SURNAME} {number}." for number in numbers}
        self.lobby.change(roster.add, {p: OnRoster(it) for p, it in labels.items()}, self.luck)
        ties = {"roster": LOBBY, "lobbies": {LOBBY: Tie.VISITED}}
        self.lobby.people |= {p: Person(player=p, kept_since=0, **ties) for p in labels}
        self.labels |= labels

    @rule(which=some)
    def ban_or_unban(self, which):
        if (player := self.pupil(which)) in self.banned:
            self.lobby.change(owning.unban, player)
            self.at_every_game(pardon, player)
        else:
            self.lobby.change(owning.ban, player, "")
            self.at_every_game(enforce_on, player)
            self.unpair(player)
        self.banned ^= {player}

    @precondition(lambda self: len(self.labels) > 2)
    @rule(which=some)
    def erase_a_child(self, which):
        self.lobby.change(owning.erase, player := self.pupil(which), {})
        self.at_every_game(erase, player)
        self.forget(player)

    @rule(is_given_up=st.booleans())
    def begin_a_new_year(self, is_given_up):
        """By clearing the class, or by giving it up for longer than its name is held."""
        if is_given_up:
            self.lobby.change(giving_up.give_up, 7 * DAY)
            self.lobby.wait(7 * DAY, self.loop)
            fresh = PureLobby(TEACHER, self.lobby.now, purpose="class")
            self.lobby.state = fresh.state
            for game in (each.game for each in self.parties):
                self.at(game, partial(enforce, game.kind, hosted=fresh.state))
        else:
            self.lobby.change(roster.clear)
        for player in list(self.labels):
            if not is_given_up:
                self.at_every_game(erase, player)
            self.forget(player)
        self.lesson, self.year = None, self.year + 1
        self.enrol(3)

    @rule()
    def give_up_and_think_again(self):
        self.lobby.change(giving_up.give_up, 7 * DAY)
        if self.lesson:
            self.note_end(self.lobby.now)
        self.lobby.wait(6 * DAY, self.loop)
        self.lobby.change(giving_up.bring_back, TEACHER)

    def forget(self, player):
        self.erased[player] = self.labels.pop(player)
        self.banned.discard(player)
        self.note_signed_out(lambda pupil, _: pupil == player)
        self.unpair(player)

    def unpair(self, player):
        for each in self.parties:
            each.goes = {one: pair for one, pair in each.goes.items() if player not in pair}

    # Lessons and devices

    @rule(minutes=st.sampled_from([None, 10, 120]), door=st.sampled_from([True, True, False, None]))
    def hold_a_lesson(self, minutes, door):
        choices = {
            name: it for name, it in (("minutes", minutes), ("door", door)) if it is not None
        }
        self.lobby.change(lessons.hold, LessonChoices(**choices))
        now = self.lobby.now
        self.lesson = self.lesson or Lesson(now, now + 60 * MINUTE)
        if minutes:
            self.lesson.ends_at = now + minutes * MINUTE
        if door is not None:
            self.lesson.door_until = door * (now + 15 * MINUTE)

    @precondition(lambda self: self.lesson)
    @rule()
    def end_the_lesson(self):
        self.lobby.change(lessons.end)
        self.note_end(self.lobby.now)

    @rule(minutes=st.sampled_from([7, 16, 77]))
    def wait(self, minutes):
        self.lobby.wait(minutes * MINUTE, self.loop)
        if self.lesson and self.lesson.ends_at <= self.lobby.now:
            self.note_end(self.lesson.ends_at)

    def note_end(self, at):
        since, self.lesson = self.lesson.began_at - 60 * MINUTE, None
        self.note_signed_out(lambda _, used_at: since <= used_at <= at)

    def note_signed_out(self, is_out):
        self.devices = {device: it for device, it in self.devices.items() if not is_out(*it)}

    def sign_in(self, player, device):
        self.lobby.change_person(player, devices.add_device, device, "")
        self.devices[device] = player, self.lobby.now

    @rule(which=some)
    def scan_a_card(self, which):
        self.sign_in(self.pupil(which), f"phone {next(self.numbers)}")

    def is_door_open(self):
        return bool(self.lesson) and self.lobby.now < self.lesson.door_until

    @rule(tappers=st.lists(some, min_size=1, max_size=3))
    def tap(self, tappers):
        for player in map(self.pupil, tappers):
            device, expected, reason = f"tablet {next(self.numbers)}", "door_shut", None
            if self.is_door_open():
                expected = "taken" if player in self.lesson.taps else None
                expected = "banned" if player in self.banned else expected
            try:
                self.lobby.change(lessons.tap, player, device)
                self.sign_in(player, device)
                self.lesson.taps[player] = device
            except Refusal as refusal:
                reason = refusal.reason
            assert reason == expected

    @rule(which=some, everywhere=st.booleans())
    def undo_a_tap_or_sign_out(self, which, everywhere):
        player = self.pupil(which)
        self.lobby.change(lessons.sign_out if everywhere else lessons.undo_tap, player)
        self.devices.pop(self.lesson and self.lesson.taps.pop(player, None), None)
        self.note_signed_out(lambda pupil, _: everywhere and pupil == player)

    # Parties

    @rule(first=some, is_lesson=st.booleans(), pairs=st.integers(0, 2), steps=st.integers(1, 8))
    def open_a_party(self, first, is_lesson, pairs, steps):
        turned = dict.fromkeys(self.pupil(first + n) for n in range(4))
        if not (pupils := [each for each in turned if each not in self.banned]):
            return
        hosted, host = self.lobby.state, TEACHER if is_lesson else pupils[0]
        draft = Party.new(origin(len(self.parties), self.lobby.now), host, hosted.settings, None)
        enforce(Party.kind, draft, hosted)
        self.parties.append(played := Played(game := Party(draft), self.year, is_lesson))

        for number, player in enumerate(pupils):
            beside = pupils[number - 1] if number % 2 and number < 2 * pairs else None
            game.seat(self.lobby, player, beside)
            if beside:
                played.goes[beside] = played.goes[player] = [beside, player]
        self.command(game, host, Start())
        self.play(0, steps)

    def party(self, which):
        return self.parties[-1 - which % len(self.parties)]

    @rule(which=some, steps=st.sampled_from([2, 5, 200]))
    def play(self, which, steps):
        played = self.party(which)
        if played.year != self.year:
            return
        for _ in range(steps):
            step = (game := played.game).public.step
            while game.public.step == step and not game.is_over:
                if asked := game.asked():
                    self.answer(played, *asked)
                elif now := game.step(self.lobby.now + 1, self.loop):
                    self.lobby.now = now
                else:
                    return

    def answer(self, played, player, turn):
        if not turn.moves:
            self.command(played.game, player, Roll(turn.step, 2))
            return
        if is_wrong := self.luck.random() < 0.4:
            self.command(played.game, player, Tried(turn.step, ()))
        self.command(played.game, player, Close(turn.step, turn.moves[0]))
        pair = played.goes.get(player, [player])
        played.answers[pair[0]][sum(turn.dice), not is_wrong] += 1
        pair.reverse()

    @rule(which=some, is_delivered=st.sampled_from([True, True, False]))
    def end_a_party(self, which, is_delivered):
        """Its answers come at any time after the end, and may come again."""
        played = self.party(which)
        if not (game := played.game).is_over:
            self.command(game, game.public.host, End())
        if is_delivered and (owed := game.kind.follow_ups(game.state)):
            self.lobby.deliver(game.public.code, owed)
            if played.counted is None:
                played.counted = {p: it for p, it in played.answers.items() if p not in self.banned}

    @precondition(lambda self: len(self.labels) > 2)
    @rule(which=some)
    def erase_a_child_while_a_result_is_on_its_way(self, which):
        self.play(0, 200)
        self.erase_a_child(which)
        self.end_a_party(0, is_delivered=True)

    @rule()
    def end_every_party(self):
        for which in range(len(self.parties)):
            self.end_a_party(which, is_delivered=True)

    # What must hold

    def term(self):
        return self.lobby.rooms.terms.get(term_of(self.lobby.state), Term())

    def members(self):
        return [each for each in self.labels if each not in self.banned]

    @invariant()
    def each_device_is_in_or_out_as_it_should_be(self):
        people = self.lobby.people
        signed_in = {device: player for player, it in people.items() for device in it.devices}
        assert signed_in == {device: player for device, (player, _) in self.devices.items()}
        assert {player for player, it in people.items() if it.is_erased} == self.erased.keys()

    @invariant()
    def the_door_shows_who_can_be_tapped(self):
        shown = lessons.animals_of(self.lobby.state, self.lobby.now).animals
        there = self.members() if self.is_door_open() else []
        expected = [(player, player in self.lesson.taps) for player in there]
        assert [(each.player, each.is_taken) for each in shown] == expected

    @invariant()
    def the_grid_is_what_the_answers_come_to(self):
        counted = [each.counted for each in self.parties if each.counted]
        rows = views.term_grid(self.lobby.state, self.term()).members
        assert [(row.player, row.label, answers_in(row)) for row in rows] == [
            (
                player,
                self.labels[player],
                sum((it.get(player, Counter()) for it in counted), Counter()),
            )
            for player in self.members()
        ]

    @invariant()
    def each_lesson_has_its_own_report(self):
        term, expected, reports = self.term(), {}, {}
        for each in (each for each in self.parties if each.is_lesson and each.counted):
            expected[each.game.public.code] = {
                player: answers
                for player, answers in each.counted.items()
                if player in self.members()
            }
        for code, heading in term.lessons.items():
            rows = self.lobby.rooms.reports[report_code(term.code, code)].rows
            grid = views.lesson_grid(self.lobby.state, code, decode_heading(heading), rows)
            reports[code] = {row.player: answers_in(row) for row in grid.members}
        assert {c: it for c, it in reports.items() if it} == {
            c: it for c, it in expected.items() if it
        }

    @invariant()
    def only_the_roster_has_labels_and_the_erased_leave_nothing(self):
        hosted, stored = self.lobby.state, self.lobby.stored()
        games = [each.game.state for each in self.parties]
        shown = (
            standings_of(hosted, 1, 0),
            bans_of(hosted),
            lessons.animals_of(hosted, self.lobby.now),
        )
        assert SURNAME.encode() not in encode([shown, games, self.lobby.people, self.term()])
        for player, label in self.erased.items():
            assert player.encode() not in stored and label.encode() not in stored


def test_taps_lessons_pairs_progress_and_erasures_hold_whatever_a_class_does():
    """Shrinking a failure takes minutes. To have it done, add `Phase.shrink`."""
    how = settings(max_examples=40, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(ClassWithLessons, settings=how)
