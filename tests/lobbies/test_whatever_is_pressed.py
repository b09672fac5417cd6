"""Bans, the lock, names, joins, erasures and the league hold through any mix of what people do.

The lobby and its games run on their real rules. Beside them the machine keeps plain sets of what
has been done, and after each step the two must agree. To cover a new feature, give it a rule.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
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
from msgspec.structs import replace

from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import door, identities, league, owning
from shutbox.lobbies.rules.standings import members_of, standings_of
from shutbox.lobbies.rules.state import Draft
from shutbox.lobbies.rulings import (
    enforce,
    enforce_on,
    erase,
    makes_member,
    pardon,
    players_at,
    seat,
)
from shutbox.people.rules.news import Erased, Joined
from shutbox.room_codes import person_code
from shutbox.web.callers import player_of
from shutbox_protocol import Refusal
from shutbox_protocol.codec import encode
from shutbox_protocol.commands import Leave, Sit, Start
from shutbox_protocol.lobbies import LobbyChoices
from shutbox_protocol.parties.commands import End, Rename
from tests.lobbies.pure_games import LOBBY, Party, Table, origin, paid

# What each of them types. None of these is part of a made-up name.
NAMES = {player_of(name): name for name in ("Ophelia", "Adalbert", "Bozena", "Cyrus", "Dmitri")}
OWNER, *GUESTS = NAMES
CODE = "BCDF2345"
TO_THE_END = 1000  # steps of a game
KIND = Lobbies(10**12)

anyone, a_guest = st.sampled_from(list(NAMES)), st.sampled_from(GUESTS)
recency = st.integers(0, 3)  # which game, counted back from the latest


@dataclass
class Earning:
    season: int
    code: str
    row: str
    person: str
    points: int
    won: bool


def earned_in(game):
    """Each person's points and whether they won, by the manual's rule."""
    merits = game.merits()
    own = {player: merit for player, merit in merits.items() if player in game.movers}
    return {
        player: (1 + sum(other < merit for other in own.values()), merit == max(merits.values()))
        for player, merit in own.items()
        if len(game.movers) > 1
    }


class LobbyWithGames(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now, self.luck, self.loop = 10**12, Random(0), asyncio.Runner()
        self.lobby, self.seq, self.games = None, 1, []
        for seeded in (Party.kind.given.luck, Table.kind._luck):
            seeded.seed(0)
        # What has been done, kept without any of the server's code.
        self.members, self.banned, self.renamed = set(), set(), set()
        self.now_is = {player: player for player in NAMES}  # whom each has been joined to
        self.erased, self.news = set(), []
        self.once_members = set()  # whom the lobby has not forgotten
        self.locked = self.made_up = self.public = False
        self.season, self.earnings, self.merged = 1, [], {}
        self.has_merged = False
        self.ended = {}  # for each code, what was earned
        self.delivered = set()
        self.typed_rows = set()  # each season and player whose row got the name that they typed

    def teardown(self):
        self.loop.close()

    # As the server does it

    def change(self, edit):
        """The lobby is read back as it would be stored: whole, or from its update."""
        self.now += 1
        edit(draft := Draft(self.lobby, self.now))
        if draft.events:
            self.seq += 1
            change = KIND.change(self.lobby, draft.state, draft.events, self.seq)
            if change.needs_value:
                self.lobby = KIND.read(KIND.value(draft.state))
            else:
                self.lobby = KIND.replay(self.lobby, change.update)
            assert self.lobby == draft.state
            self.lobby = paid(KIND, self.lobby)

    def at(self, game, edit):
        self.now += 1
        game.change(edit, self.now)
        self.note_end(game)

    def note_end(self, game):
        if game.is_over and game.public.code not in self.ended:
            self.ended[game.public.code] = earned_in(game)

    def at_every_game(self, ruling, *arguments):
        for game in self.games:
            self.at(game, lambda d, game=game: ruling(game.kind, d, self.lobby, *arguments))

    def at_their_seats(self, ruling, player, lobby=None):
        lobby = lobby or self.lobby
        for game in self.games:
            for each in players_at(game.kind, game.state, lobby, player):
                self.at(game, partial(ruling, game.kind, hosted=lobby, player=each))

    def hear(self, news):
        self.change(partial(KIND.receive, sender=person_code(OWNER), message=encode(news)))

    def meet(self, player):
        """The lobby learns of a join that it missed, or has forgotten since a removal."""
        person, *formers = players = self.players_of(player)
        if identities.has_missed_join(self.lobby, players, player):
            self.change(partial(identities.join, player=person, formers=formers))
            self.at_every_game(enforce)

    def change_about(self, player, edit):
        self.meet(player)
        self.change(edit)
        self.meet(player)

    def players_of(self, player):
        person = self.now_is[player]
        return [person, *(each for each in NAMES if self.now_is[each] == person != each)]

    def is_erased(self, player):
        return self.now_is[player] in self.erased

    def command(self, game, player, command):
        with suppress(Refusal):
            self.at(game, lambda draft: game.decide(draft, player, command))

    def seat(self, game, draft, player):
        def sit(draft, given):
            game.decide(draft, player, Sit(given or NAMES[player]))

        seat(game.kind, draft, self.lobby, player, sit)

    def game(self, recency):
        return self.games[-1 - recency % len(self.games)]

    def expected_at_door(self, player):
        if (player := self.now_is[player]) in self.banned:
            return "banned"
        return "locked" if self.locked and player not in {OWNER, *self.members} else None

    def may_list(self, player):
        try:
            door.require_may_list(self.lobby, player)
        except Refusal:
            return False
        return True

    # What anyone can do

    @initialize(public=st.booleans())
    def claim(self, public):
        """It begins with a league and two games in play, since the faults lie beyond that."""
        draft = owning.claim(LOBBY, OWNER, "00", LobbyChoices(public=public), self.now)
        owning.change_code(draft, CODE, 0)
        self.lobby, self.public = draft.state, public
        for shape, players, steps in (
            (Table, GUESTS[:3], TO_THE_END),
            (Party, GUESTS[:3], 8),
            (Table, GUESTS[1:3], 12),
        ):
            self.open_a_game(shape, OWNER, None, players, steps)

    @rule(player=anyone, code=st.sampled_from([CODE, CODE, "BCDF2346"]))
    def join(self, player, code):
        if (player := self.now_is[player]) in self.erased:
            return
        expected, reason = self.expected_at_door(player) if code == CODE else "wrong_code", None
        try:
            self.change(partial(door.join, player=player, code=code, luck=self.luck))
            self.members.add(player)
        except Refusal as refusal:
            reason = refusal.reason
        assert reason == expected

    @rule(
        shape=st.sampled_from([Table, Party]),
        host=anyone,
        names=st.sampled_from([None, "typed", "made_up"]),
        players=st.lists(anyone, min_size=2, max_size=4, unique=True),
        steps=st.sampled_from([TO_THE_END, 8, 20, 0, None]),
    )
    def open_a_game(self, shape, host, names, players, steps):
        host = self.now_is[host]
        host = host if self.may_list(host) and host not in self.erased else OWNER
        draft = shape.new(origin(len(self.games), self.now), host, self.lobby.settings, names)
        self.games.append(shape(draft))
        for player in players:
            self.sit(0, player)
        if steps is not None:
            self.play(0, steps)

    @rule(which=recency, player=anyone)
    def sit(self, which, player):
        """Someone who is joined comes as a former player only where the game knows that one."""
        if self.is_erased(player):
            return
        game = self.game(which)
        player = player if player in game.kind.named(game.state) else self.now_is[player]
        self.meet(player)
        with suppress(Refusal):
            self.seat(game, game.draft(self.now), player)
            if makes_member(game.kind, game.state, self.lobby, player):
                self.change_about(player, partial(door.enrol, sitters=[player], luck=self.luck))
            self.at(game, lambda draft: self.seat(game, draft, player))
            if not game.is_over:
                self.members.add(self.now_is[player])

    @rule(which=recency, player=anyone)
    def leave(self, which, player):
        self.command(self.game(which), player, Leave())

    @rule(which=recency, steps=st.sampled_from([TO_THE_END, 3, 15]))
    def play(self, which, steps):
        game = self.game(which)
        self.command(game, game.public.host, Start())
        for _ in range(steps):
            if game.is_over or not (now := game.step(self.now + 1, self.loop)):
                break
            self.now = now
        self.note_end(game)
        self.deliver(which)

    @rule(which=recency, player=anyone)
    def rematch(self, which, player):
        old = self.game(which)
        player = player if isinstance(old, Table) else old.public.host
        if not player or self.is_erased(player):
            return
        self.meet(player)
        with suppress(Refusal):
            draft = old.again(origin(len(self.games), self.now), player)
            door.require_may_list(self.lobby, player)
            enforce(old.kind, draft, self.lobby)
            self.games.append(type(old)(draft))

    @rule(which=recency)
    def deliver(self, which):
        """A result comes at any time after the end, and comes again after any later change."""
        game = self.game(which)
        if not (owed := game.kind.follow_ups(game.state)):
            return
        code = game.public.code
        for player in self.ended[code]:
            if not self.is_erased(player):
                self.meet(player)
        self.change(partial(KIND.receive, sender=code, message=owed[0].message))
        if code not in self.delivered:
            self.delivered.add(code)
            for player, (points, won) in self.ended[code].items():
                person = self.now_is[player]
                if person in (self.members | self.once_members | self.renamed) - self.banned:
                    row = self.merged.get(person, person)
                    self.earnings.append(Earning(self.season, code, row, person, points, won))
                    is_single = self.players_of(player) == [row]
                    if is_single and NAMES[player] in str(game.public):
                        self.typed_rows.add((self.season, player))
            for person in set(self.now_is.values()):
                self.keep_better_seats(person, [code])

    def keep_better_seats(self, person, codes):
        for code in codes:
            own = [each for each in self.earnings if (each.code, each.person) == (code, person)]
            for worse in sorted(own, key=lambda each: -each.points)[1:]:
                self.earnings = [each for each in self.earnings if each is not worse]

    @rule()
    def finish_every_game(self):
        for which in range(len(self.games)):
            self.play(which, TO_THE_END)

    # What a game's host can do

    @rule(which=recency, player=a_guest)
    def kick(self, which, player):
        game = self.game(which)
        if (number := game.seat_of(player)) is not None:
            self.command(game, game.public.host, game.kick(number))

    @rule(which=recency, player=a_guest)
    def rename_at_a_party(self, which, player):
        game = self.game(which)
        if isinstance(game, Party) and (number := game.seat_of(player)) is not None:
            self.command(game, game.public.host, Rename(number))
            self.deliver(which)
            self.typed_rows = {row for row in self.typed_rows if row[1] != self.now_is[player]}

    @rule(which=recency)
    def end_a_party(self, which):
        if isinstance(game := self.game(which), Party):
            self.command(game, game.public.host, End())

    # What a person can do

    @rule(one=anyone, other=a_guest, is_indexed=st.booleans())
    def join_two_people(self, one, other, is_indexed):
        """Whether a past season's row has a merged player's game isn't always known."""
        person, former = self.now_is[one], self.now_is[other]
        is_unsure = self.has_merged and self.season > 1
        if former in (person, OWNER) or self.erased & {person, former} or is_unsure:
            return
        self.now_is = {old: person if new == former else new for old, new in self.now_is.items()}
        self.news.append(Joined(person, tuple(self.players_of(person)[1:])))
        if is_indexed:
            self.hear(self.news[-1])
        else:
            self.meet(person)
        self.at_every_game(enforce)
        for group in (self.members, self.once_members, self.banned, self.renamed):
            if former in group:
                group.remove(former)
                group.add(person)
        self.banned.discard(OWNER)
        self.once_members |= self.members & self.banned
        self.members -= self.banned
        self.typed_rows = {row for row in self.typed_rows if row[1] not in (person, former)}
        self.join_earnings(person, former)

    def join_earnings(self, person, former):
        both, merged = (person, former), self.merged
        holders = [merged[each] for each in both if each in merged and merged[each] not in both]
        holder = holders[0] if holders else person
        formers = [each for each in self.earnings if each.person == former]
        for each in self.earnings:
            each.person = person if each.person == former else each.person
            each.row = holder if each.row in both else each.row
        self.keep_better_seats(person, {each.code for each in formers})
        for each in formers if len(set(holders)) > 1 else ():
            each.person = holders[1]
        self.merged = {o: holder if n in both else n for o, n in merged.items() if o not in both}
        self.merged |= {person: holder} if holders else {}

    @rule(player=a_guest)
    def erase_themselves(self, player):
        if (person := self.now_is[player]) == OWNER or len(self.erased) > 1:
            return
        self.news.append(Erased(tuple(players := self.players_of(player))))
        self.hear(self.news[-1])
        self.erased.add(person)
        self.forget(person)
        stored = KIND.value(self.lobby) + str(self.standings()).encode()
        for each in players:
            assert NAMES[each].encode() not in stored
            assert person in self.banned or each.encode() not in stored

    @precondition(lambda self: self.news)
    @rule(data=st.data())
    def hear_old_news_again(self, data):
        self.hear(data.draw(st.sampled_from(self.news)))
        self.at_every_game(enforce)

    def forget(self, person):
        for group in (self.members, self.once_members, self.renamed):
            group.discard(person)
        self.earnings = [each for each in self.earnings if each.row != person]
        for each in self.earnings:
            each.person = self.merged.get(person) if each.person == person else each.person
        self.merged = {old: new for old, new in self.merged.items() if person not in (old, new)}

    # What an owner can do. They may point at a seat of someone's former player.

    def is_guest(self, player):
        return self.now_is[player] != OWNER and not self.is_erased(player)

    @rule(player=a_guest)
    def ban(self, player):
        if self.is_guest(player):
            self.change_about(player, partial(owning.ban, player=player, name=NAMES[player]))
            self.banned.add(person := self.now_is[player])
            self.once_members |= self.members & {person}
            self.members.discard(person)
            self.at_their_seats(enforce_on, player)

    @precondition(lambda self: self.banned)
    @rule(number=st.integers(0, 3))
    def unban(self, number):
        player = sorted(self.banned)[number % len(self.banned)]
        self.change(partial(owning.unban, player=player))
        self.banned.remove(player)
        self.at_their_seats(pardon, player)

    @rule()
    def turn_the_lock(self):
        self.locked = not self.locked
        self.change(partial(owning.configure, choices=LobbyChoices(locked=self.locked)))

    @rule()
    def turn_names(self):
        self.made_up = not self.made_up
        choices = LobbyChoices(names="made_up" if self.made_up else "typed")
        self.change(partial(owning.configure, choices=choices))
        self.at_every_game(enforce)

    @rule(player=a_guest)
    def admit(self, player):
        if self.is_guest(player):
            with suppress(Refusal):
                self.change_about(player, partial(owning.admit, player=player, luck=self.luck))
            self.members |= {self.now_is[player]} - self.banned

    @rule(player=a_guest)
    def replace_a_name(self, player):
        if self.is_guest(player):
            self.change_about(player, partial(owning.rename, player=player, luck=self.luck))
            self.renamed.add(self.now_is[player])
            self.at_their_seats(enforce_on, player)

    @rule(player=a_guest)
    def remove(self, player):
        if not self.is_guest(player):
            return
        self.meet(player)
        joined_to, person = self.lobby.joined_to, self.now_is[player]
        self.change(partial(owning.erase, player=player, past={}))
        self.forget(person)
        self.at_their_seats(erase, player, replace(self.lobby, joined_to=joined_to))
        assert NAMES[player] not in self.everything_shown()
        assert person in self.banned or person.encode() not in KIND.value(self.lobby)

    @precondition(lambda self: len(self.rows_of(self.season)) > 1)
    @rule(data=st.data())
    def join_two_rows(self, data):
        player, into = data.draw(st.permutations(sorted(self.rows_of(self.season))))[:2]
        self.change(partial(owning.merge, player=player, into=into))
        self.merged = {old: into if new == player else new for old, new in self.merged.items()}
        self.merged[player], self.has_merged = into, True
        for each in self.earnings:
            if (each.season, each.row) == (self.season, player):
                each.row = into

    @rule(which=recency)
    def end_or_strike(self, which):
        game = self.game(which)
        self.at(game, game.kind.stop)
        code, ended_at = game.public.code, game.kind.ended_at(game.state)
        with suppress(Refusal):
            self.change(partial(owning.strike, code=code, ended_at=ended_at))
        self.delivered.add(code)
        self.earnings = [e for e in self.earnings if (e.season, e.code) != (self.season, code)]

    @precondition(lambda self: self.earnings)
    @rule()
    def begin_a_season(self):
        self.change(partial(owning.begin_season, number=None))
        self.season += 1

    # What must hold

    def rows_of(self, season):
        rows = defaultdict(lambda: (0, 0, 0))
        for each in self.earnings:
            if each.season == season:
                points, played, wins = rows[each.row]
                rows[each.row] = (points + each.points, played + 1, wins + each.won)
        return rows

    def standings(self):
        return [standings_of(self.lobby, n, 0) for n in league.seasons_of(self.lobby.league)]

    def everything_shown(self):
        return str([self.standings(), members_of(self.lobby), [g.shown() for g in self.games]])

    def as_the_door_sees_them(self):
        """Anyone else would have the lobby catch up with a join first."""
        return [
            each
            for each in NAMES
            if not identities.has_missed_join(self.lobby, self.players_of(each), each)
        ]

    @invariant()
    def only_those_who_belong_read_a_private_lobby(self):
        for player in self.as_the_door_sees_them():
            may_read = self.public or self.now_is[player] in {OWNER, *self.members}
            reason = "banned" if self.now_is[player] in self.banned else "private"
            assert door.why_not_read(self.lobby, player) == (None if may_read else reason)
            assert self.may_list(player) == (may_read and not self.expected_at_door(player))

    @invariant()
    def whoever_cannot_sit_is_told_the_true_reason(self):
        for game in (game for game in self.games if not game.is_over):
            for player in self.as_the_door_sees_them():
                reason = None
                try:
                    self.seat(game, game.draft(self.now), player)
                except Refusal as refusal:
                    reason = refusal.reason if refusal.reason in ("banned", "locked") else None
                assert reason == self.expected_at_door(player)

    @invariant()
    def the_banned_neither_play_nor_host(self):
        for game in (game for game in self.games if not game.is_over):
            players = {each.player for each in game.seats().values()}
            assert self.banned.isdisjoint(map(self.now_is.get, {game.public.host, *players}))

    @invariant()
    def no_replaced_name_shows(self):
        shown = self.everything_shown()
        for player in self.as_the_door_sees_them():
            if self.made_up or self.now_is[player] in self.renamed:
                assert NAMES[player] not in shown

    @invariant()
    def a_row_keeps_its_own_name(self):
        self.typed_rows &= {(each.season, each.row) for each in self.earnings}
        for standings in self.standings():
            for row in standings.players:
                is_replaced = self.made_up or row.player in self.renamed
                if (standings.season, row.player) in self.typed_rows and not is_replaced:
                    assert row.name == NAMES[row.player]
                own = [NAMES[each] for each in self.players_of(row.player)]
                assert row.name in own or row.name not in NAMES.values()

    @invariant()
    def the_league_is_what_the_games_come_to(self):
        for standings in self.standings():
            rows = {row.player: (row.points, row.played, row.wins) for row in standings.players}
            assert rows == self.rows_of(standings.season)


def test_bans_the_lock_names_joins_erasures_and_the_league_hold_whatever_is_pressed():
    """Shrinking a failure takes minutes. To have it done, add `Phase.shrink`."""
    how = settings(max_examples=60, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(LobbyWithGames, settings=how)
