"""A party on the pure rules, played by hand, with no pauses between its steps."""

from functools import partial
from random import Random

import msgspec

from shutbox.box.moves import any_choice
from shutbox.odds.solver import solve
from shutbox.parties.frames import Frames
from shutbox.parties.kind import Parties
from shutbox.parties.rules import referee, setup
from shutbox.parties.rules.report import report_of
from shutbox.parties.rules.review import Reviewer
from shutbox.parties.rules.state import Reply, rules_of, seat_of
from shutbox.parties.rules.turns import turn_of
from shutbox_protocol.answers import Review
from shutbox_protocol.parties.commands import NewParty, Pair, PartyCommand
from tests.rig.tabletop import origin, plain


class PartyFloor:
    """Players are known by their names. The host is "host", and doesn't play."""

    def __init__(self, *players, masker=None, draft=None, **options):
        self.kind = Parties(0, limits_history=False, masker=masker)
        options = msgspec.convert(options, NewParty)
        draft = draft or setup.new_party(origin(), "host", options, self.kind.given)
        self.now, self.seq, self.updates, self._luck = draft.now, 0, [], Random(0)
        self._keep(draft)
        for player in players:
            self.do(player, "sit", name=player)

    @classmethod
    def playing(cls, *players, **options):
        floor = cls(*players, **options)
        floor.do("host", "start")
        return floor

    @property
    def party(self):
        return self.state.party

    @property
    def names(self):
        return [player and player.name for player in self.party.players]

    def player(self, player):
        return self.party.players[seat_of(self.party, player)]

    def edit(self, change, *arguments):
        change(draft := self.kind.draft(self.state, self.seq, self.now), *arguments)
        self._keep(draft)

    def do(self, player, type, /, **fields):
        command = msgspec.convert({"type": type, **fields}, PartyCommand)
        self.edit(referee.decide, player, command)

    def pair(self, player, partner):
        """The socket finds out whose the secret is, so here it plays no part."""
        self.edit(partial(referee.decide, partner=partner), player, Pair(None, partner))

    def answer(self, player, choose=None):
        turn = turn_of(self.party, seat_of(self.party, player), is_asked=True)
        choice = choose(turn) if choose else any_choice(turn, self._luck)
        if isinstance(choice, int):
            self.do(player, "roll", step=turn.step, count=choice)
        else:
            self.do(player, "close", step=turn.step, tiles=choice)

    def play_round(self, *, idle=(), choose=None):
        """The host goes on without those who are `idle`."""
        round = self.party.round
        while self.party.round == round and self.party.phase == "playing":
            waiting = (self.party.players[seat].player for seat in self.state.pending.waiting)
            if player := next((each for each in waiting if each not in idle), None):
                self.answer(player, choose)
            else:
                self.do("host", "go_on", step=self.party.step)

    def again(self, **options):
        draft = setup.rematch_of(self.state, origin(b"t" * 32), self.kind.given, **options)
        return PartyFloor(masker=self.kind.given.masker, draft=draft)

    def frame(self, name):
        return msgspec.msgpack.decode(getattr(Frames(self.state, self.kind.given.masker), name))

    def scene(self):
        """What a screen is told of where the party is."""
        return msgspec.msgpack.decode(Frames(self.state, None).for_screens)

    def points(self):
        """What each player earns in a league, or None if the party has no result."""
        if not self.kind.ended_at(self.state):
            return None
        return {each.player: each.points for each in self.kind.result(self.state).players}

    def report(self):
        reviewer = Reviewer(self.state, solve(rules_of(self.party.rules)))
        for update in self.updates:
            list(reviewer.reading(update))
        seats = [seat and seat.review() for seat in reviewer.seats]
        return report_of(self.state, Review(reviewer.aim, seats))

    def _keep(self, draft):
        self.state, self.seq = draft.state, self.seq + 1
        if public := [event for event in draft.events if not isinstance(event, Reply)]:
            self.updates.append(plain({"seq": len(self.updates) + 1, "events": public}))
