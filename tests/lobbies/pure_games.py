"""A table and a party behind one face, played by their pure rules with no server."""

import hashlib

import msgspec
from msgspec.structs import replace

from shutbox.games.rules import Origin
from shutbox.lobbies import rulings
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import owning
from shutbox.lobbies.rules.state import Draft
from shutbox.parties.kind import Parties
from shutbox.parties.rules import referee as party_referee
from shutbox.parties.rules import setup as party_setup
from shutbox.parties.rules.turns import turn_of
from shutbox.people.kind import Persons
from shutbox.progress.kinds import Reports, Terms
from shutbox.progress.rules.term import Report, Term
from shutbox.room_codes import LOBBY_KIND, TERM_KIND, lobby_code, person_code
from shutbox.solutions import Solutions
from shutbox.tables.display import Display
from shutbox.tables.kind import Tables
from shutbox.tables.rules import referee as table_referee
from shutbox.tables.rules import setup as table_setup
from shutbox_protocol.codec import encode
from shutbox_protocol.commands import Close, Kick, Roll, Sit
from shutbox_protocol.lobbies import LobbyChoices
from shutbox_protocol.options import NewTable, RuleChoices
from shutbox_protocol.parties.commands import KickFromParty, NewParty, Pair

LOBBY = "club"
RULES = RuleChoices(rounds=2)


def origin(number, now):
    seed = hashlib.sha256(str(number).encode()).digest()
    return Origin(f"{number:08}", f"next{number:04}", seed, "00", now)


class Game:
    """It remembers who made a move, which is all that a league needs beyond what anyone sees."""

    def __init__(self, draft):
        self.state, self.seq = draft.state, 1
        self.movers = set()

    def draft(self, now):
        return self.kind.draft(self.state, self.seq, now)

    def change(self, edit, now):
        edit(draft := self.draft(now))
        if draft.state != self.state:
            self.state, self.seq = draft.state, self.seq + 1

    def seat(self, lobby, player, beside=None):
        """Seat someone from a `PureLobby`'s roster, alone or as the second of a pair."""

        def sit(draft, given):
            if beside:
                self.decide(draft, beside, Pair(player, given), partner=player)
            else:
                self.decide(draft, player, Sit(given))

        self.change(lambda it: rulings.seat(self.kind, it, lobby.state, player, sit), lobby.now)

    def step(self, now, loop):
        """Make the next move, or wait for the server to. Returns the time, or None at a rest."""
        if asked := self.asked():
            player, turn = asked
            move = Close(turn.step, turn.moves[0]) if turn.moves else Roll(turn.step, 2)
            self.change(lambda draft: self.decide(draft, player, move), now)
            self.movers.add(player)
            return now
        if (due := self.kind.due(self.state, now)) is None:
            return None
        self.change(loop.run(self.kind.when_due(self.state, ())), max(due, now))
        return max(due, now)

    @property
    def is_over(self):
        return self.public.phase == "finished"

    def shown(self):
        """All that its pages show, as text."""
        return str(self.public)

    def seat_of(self, player):
        return next((n for n, each in self.seats().items() if each.player == player), None)


class Table(Game):
    kind = Tables(Solutions(), 0, limits_history=False)
    decide = staticmethod(table_referee.decide)
    kick = Kick

    def __init__(self, draft):
        super().__init__(draft)
        self.every_seat = set(filter(None, self.public.seats))  # that its history holds

    def change(self, edit, now):
        super().change(edit, now)
        self.every_seat.update(filter(None, self.public.seats))

    def shown(self):
        history = {"changes": {"seats": msgspec.to_builtins(list(self.every_seat))}}
        return super().shown() + str(Display(self.state, str).alter(history))

    @classmethod
    def new(cls, origin, host, settings, names):
        options = NewTable(lobby=LOBBY, rules=RULES, turn_seconds=0)
        return table_setup.new_table(origin, host, options, settings)

    def again(self, origin, player):
        table_referee.require_rematch(self.state, player)
        return table_setup.rematch_of(self.state, origin, player, is_hosted=True)

    @property
    def public(self):
        return self.state.table

    def seats(self):
        """Of those who are still part of it."""
        return {n: seat for n, seat in enumerate(self.public.seats) if seat and not seat.removed}

    def asked(self):
        turn = self.public.turn
        seat = turn and self.public.seats[turn.seat]
        return (seat.player, turn) if seat and not seat.away else None

    def merits(self):
        """Higher is better. Empty if it has no result."""
        standings = {} if self.public.stopped else self.seats()
        return {
            seat.player: (-self.public.standings[n].total, self.public.standings[n].rounds_won)
            for n, seat in standings.items()
        }


class Party(Game):
    kind = Parties(0, limits_history=False)
    decide = staticmethod(party_referee.decide)
    kick = KickFromParty

    @classmethod
    def new(cls, origin, host, settings, names):
        chosen = {"names": names} if names else {}
        options = NewParty(lobby=LOBBY, rules=RULES, turn_seconds=0, dice="own", **chosen)
        return party_setup.new_party(origin, host, options, cls.kind.given, settings)

    def again(self, origin, player):
        party_referee.require_rematch(self.state, player)
        return party_setup.rematch_of(self.state, origin, self.kind.given, is_hosted=True)

    @property
    def public(self):
        return self.state.party

    def seats(self):
        return {n: each for n, each in enumerate(self.public.players) if each}

    def asked(self):
        pending = self.state.pending
        for n, each in self.seats().items():
            if n in pending.waiting and n not in pending.answers:
                return each.player, turn_of(self.public, n, is_asked=True)
        return None

    def merits(self):
        players = self.seats().values() if self.public.winners else ()
        return {each.player: (-each.total, each.shuts) for each in players}


def read_back(kind, before, draft, seq):
    """A draft's state, as a reader gets it from the whole value or by replaying its update."""
    change = kind.change(before, draft.state, draft.events, seq)
    if change.needs_value:
        state = kind.read(kind.value(draft.state))
    else:
        state = kind.replay(before, change.update)
    assert state == draft.state
    return state


def paid(kind, state):
    """A lobby once the follow-ups that it owes have been delivered."""
    kind.settle(draft := kind.draft(state, 0, state.used_at), kind.follow_ups(state))
    return draft.state


class TermRooms:
    """Terms and their reports, by code."""

    term_kind, report_kind = Terms(10**12), Reports(10**12)

    def __init__(self):
        self.terms, self.reports = {}, {}

    def hear(self, code, message, now):
        draft = self.term_kind.draft(self.terms.get(code, Term()), 0, now)
        self.term_kind.receive(draft, "", message)
        self.terms[code] = draft.state

    def pay(self, code):
        """Deliver all that a term owes its reports. Each gets it twice, as after a crash."""
        draft = self.term_kind.draft(self.terms[code], 0, 0)
        while owed := self.term_kind.follow_ups(draft.state):
            for each in (*owed, *owed):
                report = self.report_kind.draft(self.reports.get(each.code, Report()), 0, 0)
                self.report_kind.receive(report, code, each.message)
                self.reports[each.code] = report.state
            self.term_kind.settle(draft, owed)
        self.terms[code] = draft.state


class PureLobby:
    """A lobby with its people and its terms, and the follow-ups among them."""

    kind, person_kind = Lobbies(10**12), Persons(10**12)

    def __init__(self, owner, now, **choices):
        self.state = owning.claim(LOBBY, owner, "00", LobbyChoices(**choices), now).state
        self.now, self.seq, self.people, self.rooms = now, 1, {}, TermRooms()

    def change(self, edit, *arguments):
        """It is read back as it would be stored. What it then owes is delivered twice."""
        self.now += 1
        edit(draft := Draft(self.state, self.now), *arguments)
        self.seq += 1
        self.state = read_back(self.kind, self.state, draft, self.seq)
        owed, self.state = self.kind.follow_ups(self.state), paid(self.kind, self.state)
        self.deliver(lobby_code(LOBBY), [*owed, *owed])

    def change_person(self, player, edit, *arguments):
        edit(draft := self.person_kind.draft(self.people[player], 0, self.now), *arguments)
        owed = self.person_kind.follow_ups(draft.state)
        self.people[player] = replace(draft.state, debts=())
        self.deliver(person_code(player), owed)

    def deliver(self, sender, owed):
        for kind, code, message, _ in owed:
            if kind == LOBBY_KIND:
                self.change(self.kind.receive, sender, message)
            elif kind == TERM_KIND:
                self.rooms.hear(code, message, self.now)
                self.rooms.pay(code)
            elif (player := code.removeprefix(person_code(""))) in self.people:
                self.change_person(player, self.person_kind.receive, sender, message)

    def wait(self, ms, loop):
        until = self.now + ms
        while (due := self.kind.due(self.state, self.now)) is not None and due <= until:
            self.now = max(self.now, due - 1)
            self.change(loop.run(self.kind.when_due(self.state, ())))
        self.now = max(self.now, until)

    def stored(self):
        return self.kind.value(self.state) + encode([self.rooms.terms, self.rooms.reports])
