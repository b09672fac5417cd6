"""A lesson's times, and whom its end signs out, by the pure rules."""

import asyncio
from random import Random

import pytest

from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import lessons, owning, roster
from shutbox.lobbies.rules.state import Draft, OnRoster
from shutbox.people.kind import Persons
from shutbox.people.rules import state as people
from shutbox.room_codes import person_code
from shutbox_protocol import Refusal
from shutbox_protocol.lobbies import LobbyChoices
from shutbox_protocol.rosters import LessonChoices

MINUTE = 60_000
NINE = 10**12
ANN, DAVE = "a" * 32, "d" * 32
KIND = Lobbies(10**12)


def a_class(purpose="class"):
    """Ann is a pupil, and Dave a regular."""
    draft = owning.claim("room", "0" * 32, "00", LobbyChoices(purpose=purpose), NINE)
    roster.add(draft, {ANN: OnRoster("Ann"), DAVE: OnRoster("", "Dave")}, Random(0))
    return draft


def at(minute, draft):
    return Draft(draft.state, NINE + int(minute * MINUTE))


def held(minute, draft, **choices):
    lessons.hold(draft := at(minute, draft), LessonChoices(**choices))
    return draft


def left_in(draft, player, **devices):
    """Each device is given as the minutes at which it signed in and was last noted in use."""
    signed_in = {
        name: people.SignedIn("", used_at=NINE + used * MINUTE, since=NINE + since * MINUTE)
        for name, (since, used) in devices.items()
    }
    person = people.Draft(people.Person(player=player, kept_since=0, devices=signed_in), draft.now)
    for follow_up in KIND.follow_ups(draft.state):
        if follow_up.code == person_code(player):
            Persons(10**12).receive(person, "L:room", follow_up.message)
    return list(person.state.devices)


def reason_for_refusing(draft, player, device="tablet"):
    with pytest.raises(Refusal) as refused:
        lessons.tap(draft, player, device)
    return refused.value.reason or refused.value.code


def test_a_lesson_ends_by_itself_after_an_hour_or_when_its_teacher_said():
    for draft, minutes in ((held(0, a_class()), 60), (held(10, held(0, a_class()), minutes=5), 15)):
        assert KIND.due(draft.state, draft.now) == NINE + minutes * MINUTE
        end_if_due = asyncio.run(KIND.when_due(draft.state, ()))
        end_if_due(early := at(minutes - 0.01, draft))
        end_if_due(on_time := at(minutes, draft))
        assert early.state == draft.state and on_time.state.lesson is None
        assert left_in(on_time, ANN, tablet=(1, 1)) == []


def test_its_end_spares_a_device_left_at_home_a_later_sign_in_and_a_regular():
    lessons.end(draft := at(30, held(0, a_class())))
    # A use is noted only once in an hour, so the laptop may have been used in the lesson.
    devices = {"tablet": (5, 5), "laptop": (-900, -59), "home": (-900, -61), "later": (31, 31)}
    assert left_in(draft, ANN, **devices) == ["home", "later"]
    assert left_in(draft, DAVE, phone=(5, 5)) == ["phone"]


def test_a_lesson_that_is_overdue_ends_before_the_next_begins():
    lessons.tap(first := held(0, a_class(), door=True), ANN, "tablet")
    second = held(90, first, door=True)
    assert left_in(second, ANN, tablet=(0, 0)) == []
    lessons.tap(second, ANN, "another")
    assert second.state.lesson.began_at == second.now


def test_the_door_shuts_after_a_quarter_of_an_hour_or_with_the_lesson_or_when_told():
    opened = held(10, held(0, a_class()), door=True)
    lessons.tap(at(24.9, opened), ANN, "tablet")
    lessons.tap(at(39, held(25, opened, door=True)), ANN, "tablet")
    shut = (
        held(0, a_class()),
        at(25, opened),
        at(13, held(11, opened, minutes=2)),
        held(11, opened, door=False),
        at(-600, opened),  # The clock has gone back.
    )
    for draft in shut:
        assert reason_for_refusing(draft, ANN) == "door_shut"
        assert lessons.animals_of(draft.state, draft.now).animals == []


def test_only_a_pupil_who_is_not_banned_is_at_the_door():
    draft = held(0, a_class(), door=True)
    assert [each.player for each in lessons.animals_of(draft.state, NINE).animals] == [ANN]
    assert reason_for_refusing(draft, DAVE) == "not_found"
    owning.ban(draft, ANN, "")
    assert reason_for_refusing(draft, ANN) == "banned"
    assert lessons.animals_of(draft.state, NINE).animals == []


def test_a_call_begins_a_lesson_or_leaves_it_half_an_hour_but_not_in_a_club():
    def lesson_after_a_call(minute, draft):
        owning.call(draft := at(minute, draft), "BCDF2345")
        return lessons.lesson_of(draft.state, draft.now)

    new = lesson_after_a_call(5, a_class())
    assert (new.ends_at, new.door_until) == (NINE + 65 * MINUTE, None)
    assert lesson_after_a_call(5, held(0, a_class())).ends_at == NINE + 60 * MINUTE
    assert lesson_after_a_call(50, held(0, a_class())).ends_at == NINE + 80 * MINUTE
    assert lesson_after_a_call(5, a_class("club")) is None
