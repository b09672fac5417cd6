"""A challenge and its goes, played by their pure rules with no server."""

from itertools import count

import msgspec

from shutbox.challenges.kind import Challenges
from shutbox.challenges.rules import setup, standings
from shutbox.challenges.rules import state as rules
from shutbox.challenges.rules.goes import Goer, new_go
from shutbox.challenges.rules.standings import Setting
from shutbox.parties.rules.goes import Go
from shutbox.room_codes import CHALLENGE_KIND
from shutbox_protocol.challenges import NewChallenge
from shutbox_protocol.codec import encode
from tests.lobbies.pure_games import Party, origin, read_back
from tests.rig.party_floor import PartyFloor


class PureChallenge:
    """Players are known by their names. `lobby` is a `PureLobby`, and `number` picks the dice."""

    kind = Challenges(0)

    def __init__(self, lobby=None, maker="maker", number=1, **options):
        self.lobby, self.now, self.seq, self.next = lobby, lobby.now if lobby else 10**12, 1, None
        self._go_numbers = count(1000 * number)
        made, options = origin(number, self.now), msgspec.convert(options, NewChallenge)
        self.state = setup.new_challenge(made, b"key", maker, options, lobby and lobby.state)

    @property
    def setting(self):
        return Setting(self.state, self.lobby and self.lobby.state)

    def tick(self):
        self.now = max(self.now, self.lobby.now if self.lobby else 0) + 1
        return self.now

    def change(self, edit, *arguments):
        """It is read back as it would be stored. What it then owes is delivered twice."""
        edit(draft := self.kind.draft(self.state, self.seq, self.tick()), *arguments)
        self.seq += 1
        self.state = read_back(self.kind, self.state, draft, self.seq)
        for owed in self.kind.follow_ups(self.state) * 2:
            if owed.kind == CHALLENGE_KIND:
                self.next.change(self.kind.receive, self.state.setup.code, owed.message)
            else:
                self.lobby.deliver(self.state.setup.code, [owed])

    def begin(self, player, name=None):
        self.change(rules.enrol, player, name or player)
        made = origin(next(self._go_numbers), self.now)._replace(seed=self.state.seed)
        return PartyFloor(draft=new_go(self.state, made, Goer(player), Party.kind.given))

    def finish(self, go, choose=None):
        """Play a go out. The challenge has yet to `hear` of it."""
        go.now = self.tick()
        while go.party.phase == "playing":
            go.answer(go.party.players[0].player, choose)
        return go

    def hear(self, go):
        for owed in go.kind.follow_ups(go.state) * 2:
            if owed.kind == CHALLENGE_KIND:
                self.change(self.kind.receive, go.party.code, owed.message)

    def play(self, player, choose=None):
        self.hear(go := self.finish(self.begin(player), choose))
        return go

    def score(self, **totals):
        """Goes end with these totals, or pairs of a total and shuts, whatever the dice."""
        for player, total in totals.items():
            figures = total if isinstance(total, tuple) else (total, 0)
            go = Go(f"go of {player}", self.tick(), *figures, (), player, player)
            for _ in range(2):
                self.change(self.kind.receive, go.code, encode(go))
        return self

    def close(self, unheard=()):
        """In a lobby it then settles, with those finished goes that it has not heard from."""
        self.change(rules.close)
        if self.lobby:
            self.lobby.now = self.tick()
            self.change(standings.settle, unheard, self.lobby.state)

    def again(self, maker="maker", erased=()):
        number = int(self.state.setup.code) + 1
        self.next = PureChallenge(self.lobby, number=number)
        made, lobby = origin(number, self.tick()), self.setting.lobby
        self.next.state = setup.next_after(self.state, made, b"key", maker, lobby, erased)
        self.change(setup.point_to_next, self.next.state.closes_at)
        return self.next

    def places(self):
        return [(it.player, it.place) for it in standings.ranking(self.setting, with_codes=False)]

    def wins(self):
        return {row.name: row.wins for row in standings.series_of(self.setting)}


def turns_in(updates):
    """Each turn of one player's history, at a table or a go, as `(dice, tiles)` for each roll."""
    turns = [[]]
    for event in (event for update in updates for event in update["events"]):
        if event["type"] == "rolled":
            turns[-1].append((tuple(event.get("rolls", [event])[0]["dice"]), ()))
        elif event["type"] == "closed":
            for move in event.get("moves", [event]):
                turns[-1][-1] = (turns[-1][-1][0], tuple(move["tiles"]))
        elif event["type"] == "round_ended":
            turns.append([])
    return [turn for turn in turns if turn]
