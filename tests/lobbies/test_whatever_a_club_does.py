"""Real boxes, challenges, the league's ways and each undoing hold whatever a club does.

The machine keeps a list of what has been done, and works the league out from its start each time.
An undoing only takes an entry off that list, so the league must be as if it had never been done.
"""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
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

from shutbox.lobbies.rules import giving_up, league, owning, real_boxes, roster, undoing
from shutbox.lobbies.rules.standings import standings_of
from shutbox.lobbies.rules.state import OnRoster
from shutbox.parties.rules.goes import go_of
from shutbox.web.callers import player_of
from shutbox_protocol import Refusal
from shutbox_protocol.commands import Start
from shutbox_protocol.lobbies import LobbyChoices, RealResult, RealScore
from tests.challenges.pure import PureChallenge
from tests.lobbies.pure_games import Party, PureLobby, Table, origin

LANDLORD, DAY = player_of("landlord"), 86_400_000
NAMES = {player_of(name): name for name in ("Ophelia", "Adalbert", "Bozena", "Cyrus", "Dmitri")}

some = st.integers(0, 4)
a_few = st.lists(st.sampled_from(list(NAMES)), min_size=2, max_size=4, unique=True)


@dataclass(eq=False)
class Deed:
    kind: str
    about: object = None
    at: int = 0
    id: int | None = None  # by which it is undone
    ways: tuple = ()  # by which a result that was struck had been scored


@dataclass(eq=False)
class Dare:
    """A challenge, with what has been done at it."""

    challenge: PureChallenge
    is_owners: bool
    closes_at: int
    begun: dict  # each go, by its player
    merits: dict = field(default_factory=dict)  # of those who finished in time
    unheard: list = field(default_factory=list)  # finished goes whose news is held up
    is_settled: bool = False


class ClubWithSeasons(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.luck, self.loop = Random(0), asyncio.Runner()
        for seeded in (Party.kind.given.luck, Table.kind._luck):
            seeded.seed(0)
        self.lobby, self.games = PureLobby(LANDLORD, 10**12, purpose="club"), 0
        self.lobby.change(roster.add, {p: OnRoster("", it) for p, it in NAMES.items()}, self.luck)
        # What has been done, kept without any of the server's code.
        self.deeds, self.chosen = [], ("all", "place")
        self.ways = [self.chosen]  # each season's
        self.dares = []

    def teardown(self):
        self.loop.close()

    def done(self, kind):
        return [each.about for each in self.deeds if each.kind == kind]

    def earnings(self):
        """Each as its season, its result's code, the row that has it, its points and its win."""
        earnings, holders, season, struck = [], {}, 1, self.done("strike")
        for deed in self.deeds:
            match deed.kind, deed.about:
                case "result", (code, earned) if code not in struck:
                    earnings += [(season, code, holders.get(p, p), *it) for p, it in earned.items()]
                case "merge", (player, into):
                    holders = {p: into if it == player else it for p, it in holders.items()}
                    holders[player] = into
                    earnings = [
                        (when, code, into if (when, row) == (season, player) else row, *rest)
                        for when, code, row, *rest in earnings
                    ]
                case "erasure", player:
                    earnings = [each for each in earnings if each[2] != player]
                    holders = {p: it for p, it in holders.items() if player not in (p, it)}
                case "season", _:
                    season += 1
        return earnings

    def rows_of(self, season=None):
        rows = defaultdict(lambda: (0, 0, 0))
        for when, _, row, earned, won in self.earnings():
            if when == (season or len(self.ways)):
                points, played, wins = rows[row]
                rows[row] = (points + earned, played + 1, wins + won)
        return rows

    def present(self, players):
        return [each for each in players if each not in self.done("erasure")]

    def note_result(self, code, merits):
        """A higher merit is better."""
        earned = {}
        for player, own in merits.items():
            won, behind = own == max(merits.values()), sum(it < own for it in merits.values())
            earned[player] = (3 if won else 1) if "win" in self.ways[-1] else 1 + behind, won
        self.deeds.append(Deed("result", (code, earned)))

    def do_undoably(self, kind, about, edit, *arguments):
        self.lobby.change(edit, *arguments)
        latest = undoing.list_of(self.lobby.state, self.lobby.now)[0]
        assert (latest.kind, latest.until) == (kind, self.lobby.now + 7 * DAY)
        self.deeds.append(Deed(kind, about, self.lobby.now, latest.id))

    @initialize()
    def begin(self):
        self.enter_a_real_box(list(NAMES), [3, 1, 4, 1, 5])

    # Games

    @rule(players=a_few, totals=st.lists(st.integers(0, 3), min_size=4, max_size=4))
    def enter_a_real_box(self, players, totals):
        if len(scores := dict(zip(self.present(players), totals, strict=False))) > 1:
            self.games += 1
            code = f"REAL{self.games:04}"
            result = RealResult(code, [RealScore(*each) for each in scores.items()])
            for _ in range(2):
                self.lobby.change(real_boxes.enter, result, code, self.luck)
            self.note_result(code, {player: -total for player, total in scores.items()})

    @rule(
        shape=st.sampled_from([Table, Party]),
        players=a_few,
        is_owners=st.booleans(),
        has_pair=st.booleans(),
    )
    def play_on_the_page(self, shape, players, is_owners, has_pair):
        if len(players := self.present(players)) < 2:
            return
        lobby, self.games = self.lobby, self.games + 1
        host = LANDLORD if is_owners else players[0]
        game = shape(shape.new(origin(self.games, lobby.now), host, lobby.state.settings, None))
        partner = players.pop() if has_pair and shape is Party else None
        for player in players:
            game.seat(lobby, player)
        if partner:
            game.seat(lobby, partner, beside=players[0])
        game.change(lambda draft: game.decide(draft, game.public.host, Start()), lobby.now)
        while not game.is_over:
            lobby.now = game.step(lobby.now + 1, self.loop)
        lobby.deliver(game.public.code, game.kind.follow_ups(game.state))
        merits = game.merits()
        if len(players) > 1 and (is_owners or "all" in self.ways[-1]):
            self.note_result(
                game.public.code, merits | ({partner: merits[players[0]]} if partner else {})
            )

    # Challenges

    @rule(players=a_few, is_owners=st.booleans(), are_heard=st.lists(st.booleans(), max_size=4))
    def set_a_challenge(self, players, is_owners, are_heard):
        if players := self.present(players):
            self.games, self.lobby.now = self.games + 1, self.lobby.now + 1
            maker = LANDLORD if is_owners else players[0]
            challenge = PureChallenge(self.lobby, maker, self.games, rules={"rounds": 1})
            begun = {player: challenge.begin(player, NAMES[player]) for player in players}
            self.dares.append(Dare(challenge, is_owners, self.lobby.now + 7 * DAY, begun))
            for is_heard in (False, *are_heard):
                self.finish_a_go(len(self.dares) - 1, is_heard)

    @precondition(lambda self: self.dares)
    @rule(which=some, is_heard=st.booleans())
    def finish_a_go(self, which, is_heard):
        if (dare := self.dares[which % len(self.dares)]).begun:
            player, go = dare.begun.popitem()
            dare.challenge.finish(go, lambda turn: self.luck.choice(turn.moves or turn.can_roll))
            if go.now <= dare.closes_at:
                dare.merits[player] = (-go.player(player).total, go.player(player).shuts)
            dare.unheard.append(go)
            while is_heard and dare.unheard:
                dare.challenge.hear(dare.unheard.pop())

    @precondition(lambda self: self.dares)
    @rule(which=some)
    def close_a_challenge(self, which):
        dare = self.dares[which % len(self.dares)]
        dare.closes_at = min(dare.closes_at, dare.challenge.tick() + 1)
        dare.challenge.close([go_of(go.state) for go in dare.unheard])
        merits = {player: dare.merits[player] for player in self.present(dare.merits)}
        counts = len(dare.merits) > 1 and (dare.is_owners or "all" in self.ways[-1])
        if merits and counts and not dare.is_settled:
            self.note_result(dare.challenge.state.setup.code, merits)
        dare.is_settled = True
        self.finish_a_go(which, is_heard=True)
        assert {player for player, _ in dare.challenge.places()} == merits.keys()

    # The desk

    @rule(counts=st.sampled_from(["all", "owners"]), points=st.sampled_from(["place", "win"]))
    def choose_the_ways(self, counts, points):
        self.lobby.change(owning.configure, LobbyChoices(counts=counts, points=points))
        self.chosen = counts, points
        if not self.rows_of():
            self.ways[-1] = self.chosen

    @precondition(lambda self: self.rows_of())
    @rule(which=some)
    def strike(self, which):
        codes = [code for when, code, *_ in self.earnings() if when == len(self.ways)]
        code = codes[which % len(codes)]
        self.do_undoably("strike", code, owning.strike, code, None)
        self.deeds[-1].ways = self.ways[-1]

    @precondition(lambda self: len(self.rows_of()) > 1)
    @rule(data=st.data(), plays_on=st.booleans())
    def join_two_rows(self, data, plays_on):
        player, into = data.draw(st.permutations(sorted(self.rows_of())))[:2]
        self.do_undoably("merge", (player, into), owning.merge, player, into)
        if plays_on:
            self.enter_a_real_box(list(NAMES), [2, 7, 1, 8, 2])

    @rule(player=st.sampled_from(list(NAMES)))
    def rename(self, player):
        if self.present([player]) and player not in self.done("rename"):
            self.do_undoably("rename", player, owning.rename, player, self.luck)

    @precondition(lambda self: len(self.ways) < 4)
    @rule()
    def begin_a_season(self):
        self.do_undoably("season", None, owning.begin_season, None)
        self.ways.append(self.chosen)

    @precondition(lambda self: len(self.done("erasure")) < 2)
    @rule(player=st.sampled_from(list(NAMES)))
    def erase(self, player):
        self.lobby.change(owning.erase, player, {})
        self.deeds.append(Deed("erasure", player))

    @rule(days=st.sampled_from([1, 4]), is_given_up=st.booleans())
    def wait(self, days, is_given_up):
        if is_given_up:
            self.lobby.change(giving_up.give_up, 7 * DAY)
        self.lobby.wait(days * DAY, self.loop)
        self.lobby.change(giving_up.bring_back, LANDLORD)

    def listed(self):
        return [each.id for each in undoing.list_of(self.lobby.state, self.lobby.now)]

    @precondition(lambda self: self.listed())
    @rule(choices=st.lists(some, min_size=1, max_size=3))
    def undo(self, choices):
        for which in choices:
            if ids := self.listed():
                self.undo_one(next(it for it in self.deeds if it.id == ids[which % len(ids)]))

    def undo_one(self, deed):
        expected, reason = self.why_not_undo(deed), None
        try:
            for _ in range(2):
                self.lobby.change(undoing.undo, deed.id)
        except Refusal as refusal:
            reason = refusal.reason
        assert reason == expected
        if not reason:
            self.deeds.remove(deed)
            if deed.kind == "season":
                self.ways.pop()
            elif deed.kind == "strike":
                self.ways[-1] = deed.ways

    def why_not_undo(self, deed):
        later = self.deeds[self.deeds.index(deed) + 1 :]
        if deed.kind == "merge":
            has_moved_on = any(it.kind == "merge" and it.about[0] == deed.about[1] for it in later)
            return "later_merge" if has_moved_on else None
        if deed.kind == "rename":
            return None
        if any(each.kind == "season" for each in later):
            return "later_season"
        ways = deed.ways if deed.kind == "strike" else self.ways[-2]
        return "scoring" if self.rows_of() and ways != self.ways[-1] else None

    # What must hold

    @invariant()
    def the_league_is_what_its_deeds_come_to(self):
        hosted = self.lobby.state
        assert len(league.seasons_of(hosted.league)) == len(self.ways)
        for season, ways in enumerate(self.ways, 1):
            standings = standings_of(hosted, season, 0)
            rows = {row.player: (row.points, row.played, row.wins) for row in standings.players}
            assert (rows, (standings.counts, standings.points)) == (self.rows_of(season), ways)
            for row in standings.players:
                assert (row.name == NAMES[row.player]) == (row.player not in self.done("rename"))

    @invariant()
    def each_deed_can_be_undone_for_a_week_unless_an_erasure_came_after(self):
        recent = [it for it in self.deeds if it.id and self.lobby.now < it.at + 7 * DAY]
        erasures = [n for n, it in enumerate(self.deeds) if it.kind == "erasure"]
        sure = [it for it in recent if self.deeds.index(it) > max(erasures, default=-1)]
        assert {it.id for it in sure} <= set(self.listed()) <= {it.id for it in recent}

    @invariant()
    def the_erased_leave_nothing(self):
        stored = self.lobby.kind.value(self.lobby.state)
        for player in self.done("erasure"):
            assert player.encode() not in stored and NAMES[player].encode() not in stored


def test_real_boxes_challenges_the_ways_and_each_undoing_hold_whatever_a_club_does():
    """Shrinking a failure takes minutes. To have it done, add `Phase.shrink`."""
    how = settings(max_examples=50, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(ClubWithSeasons, settings=how)
