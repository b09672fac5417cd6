"""A lesson: the door at which children tap their animal, and the end that signs tablets out."""

from collections.abc import Container

from msgspec import UNSET, Struct
from msgspec.structs import replace

from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.keeping_out import without_entry
from shutbox.lobbies.rules.state import Draft, OpenLesson, State, made_up_name, pupils_of
from shutbox.lobbies.store_names import parties_in
from shutbox.people.rules.news import SignOut
from shutbox.people.rules.state import LONGEST_UNNOTED_MS, Person
from shutbox_protocol.errors import Refusal
from shutbox_protocol.rosters import Animal, Animals, Lesson, LessonChoices

MINUTE_MS = 60_000
LESSON_MS = 60 * MINUTE_MS
DOOR_MS = 15 * MINUTE_MS
EARLY_MS = 15 * MINUTE_MS  # Children may scan their cards before the teacher begins the lesson.
PARTY_MS = 30 * MINUTE_MS  # A lesson lasts at least this long after a call to a party.


def hold(draft: Draft, choices: LessonChoices) -> None:
    """Begin a lesson, or change the one that is going on."""
    end_if_due(draft)
    lesson = draft.state.lesson or OpenLesson(draft.now, draft.now + LESSON_MS)
    if choices.minutes is not UNSET:
        lesson = replace(lesson, ends_at=draft.now + choices.minutes * MINUTE_MS)
    if choices.door is not UNSET:
        lesson = replace(lesson, door_until=draft.now + DOOR_MS if choices.door else 0)
    draft.set(lesson=lesson)


def cover_party(draft: Draft) -> None:
    """A class that is called to a party is in a lesson, even if its teacher began none."""
    if draft.state.settings.purpose == "class" and pupils_of(draft.state):
        hold(draft, LessonChoices())
        if (lesson := draft.state.lesson) and lesson.ends_at < draft.now + PARTY_MS:
            draft.set(lesson=replace(lesson, ends_at=draft.now + PARTY_MS))


class LessonOver(Struct, frozen=True):
    """For the owners' parties. With its players signed out, one in play would never end."""

    lobby: str
    at: int


def end(draft: Draft) -> None:
    state = draft.state
    parties = [code for listed, code in state.own_games if listed == parties_in(state.name)]
    draft.tell_parties(parties, LessonOver(state.name, draft.now))
    draft.tell_people(pupils_of(draft.state), at_its_end(draft.state, draft.now))
    draft.set(lesson=None)


def end_if_due(draft: Draft) -> None:
    if draft.state.lesson and draft.state.lesson.ends_at <= draft.now:
        end(draft)


def at_its_end(state: State, now: int) -> SignOut:
    """Every device that may have been used in the lesson. One that was left at home stays in."""
    began_at = state.lesson.began_at if state.lesson else now - LESSON_MS
    return SignOut(now, min(began_at, now) - LONGEST_UNNOTED_MS)


def lesson_of(state: State, now: int) -> Lesson | None:
    if not (lesson := state.lesson):
        return None
    door_until = min(lesson.door_until, lesson.ends_at)
    # If the clock has gone back, the door would otherwise stay open for that much longer.
    is_open = now < door_until <= now + DOOR_MS + MINUTE_MS
    return Lesson(lesson.began_at, lesson.ends_at, door_until if is_open else None)


def animals_of(state: State, now: int, by_card: Container[str] = ()) -> Animals:
    lesson, pupils = lesson_of(state, now), pupils_of(state)
    if not (state.lesson and lesson and lesson.door_until):
        return Animals(state.settings.title, bool(pupils), False, [])
    taps = state.lesson.taps
    animals = [
        Animal(player, *made_up_name(state, player), player in taps or player in by_card)
        for player in pupils
        if player not in state.bans
    ]
    return Animals(state.settings.title, bool(pupils), True, animals)


def tap(draft: Draft, player: str, device: str) -> None:
    """The same device may ask again, in case the answer was lost."""
    state, shown = draft.state, lesson_of(draft.state, draft.now)
    if has_tapped(state, player, device):
        return
    if not (state.lesson and shown and shown.door_until):
        message = "The door is shut. Scan your card, or ask your teacher to open it."
        raise Refusal("not_allowed", message, "door_shut")
    if player not in pupils_of(state):
        raise Refusal("not_found", "Nobody in this class is that animal.")
    if player in state.bans:
        raise door.refusal("banned")
    if player in state.lesson.taps:
        raise _taken()
    draft.set(lesson=replace(state.lesson, taps=state.lesson.taps | {player: device}))


def has_come(state: State, child: Person) -> bool:
    """Whether a child has signed in during this lesson or just before it, as by their card."""
    if not (lesson := state.lesson):
        return False
    return any(each.since >= lesson.began_at - EARLY_MS for each in child.devices.values())


def require_not_in(state: State, child: Person, device: str) -> None:
    if has_come(state, child) and not has_tapped(state, child.player, device):
        raise _taken()


def _taken() -> Refusal:
    return Refusal("not_allowed", "Someone is in as that animal. Ask your teacher.", "taken")


def has_tapped(state: State, player: str, device: str) -> bool:
    return bool(state.lesson and state.lesson.taps.get(player) == device)


def undo_tap(draft: Draft, player: str) -> None:
    """Sign out the tablet that tapped this animal, and let it be tapped again."""
    if (lesson := draft.state.lesson) and (device := lesson.taps.get(player)):
        draft.tell_people([player], SignOut(draft.now, only=device))
        draft.set(lesson=replace(lesson, taps=without_entry(lesson.taps, player)))


def sign_out(draft: Draft, player: str) -> None:
    """Sign out all of one person's devices, wherever they are."""
    draft.tell_people([player], SignOut(draft.now))
    undo_tap(draft, player)
