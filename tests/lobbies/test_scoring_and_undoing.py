from contextlib import suppress
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import door, identities, league, owning, roster, undoing
from shutbox.lobbies.rules.results import Earner, Result, finishers
from shutbox.lobbies.rules.standings import standings_of
from shutbox.lobbies.rules.state import Draft
from shutbox.tables.rules import setup
from shutbox_protocol import new_secret
from shutbox_protocol.commands import Sit, Start
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import LobbyChoices
from tests.lobbies.pure_games import Table, origin, paid

KIND = Lobbies(10**12)
OWNER, ADA, BO, CY, *OTHERS = PLAYERS = [letter * 32 for letter in "0abcdef1"]


def lobby(**settings):
    draft = owning.claim("club", OWNER, "00", LobbyChoices(**settings), 1000)
    door.enrol(draft, PLAYERS, Random(0))
    return draft


def play(draft, number, *players, kind="table", begun_by=()):
    earners = [Earner(p, f"Name {p[0]}", (-n,), not n, 0) for n, p in enumerate(players)]
    result = Result(f"{number:08}", kind, "", 2000 + number, finishers(earners), begun_by=begun_by)
    draft.enter(result)


def points(draft, season=None):
    rows = league.rows_of(draft.state.league, season or draft.state.league.season)
    return {player: row.points for player, row in rows.items()}


def undo(draft, place=-1):
    undoing.undo(draft, draft.state.undoable[place].id)


def reason_against_undoing(draft, place):
    with pytest.raises(Refusal) as refused:
        undo(Draft(draft.state, draft.now), place)
    return refused.value.reason


def test_a_season_keeps_the_way_that_it_began_with():
    owning.configure(draft := lobby(), LobbyChoices(points="win"))
    play(draft, 1, ADA, BO, CY, OWNER)
    owning.configure(draft, LobbyChoices(points="place"))
    play(draft, 2, BO, ADA)
    owning.begin_season(draft, None)
    play(draft, 3, ADA, BO, CY, OWNER)
    assert points(draft, 1) == {ADA: 4, BO: 4, CY: 1, OWNER: 1}
    assert points(draft, 2) == {ADA: 4, BO: 3, CY: 2, OWNER: 1}
    assert [standings_of(draft.state, n, 0).points for n in (1, 2)] == ["win", "place"]
    assert reason_against_undoing(draft, -1) == "scoring"
    owning.configure(draft, LobbyChoices(counts="owners"))
    roster.clear(draft)
    assert standings_of(draft.state, 1, 0).counts == "owners" and not draft.state.undoable


def test_where_only_owners_games_count_so_does_a_real_box():
    play(draft := lobby(counts="owners"), 1, ADA, BO, begun_by=(ADA,))
    assert points(draft) == {}
    play(draft, 2, ADA, BO, begun_by=(CY, OWNER))
    play(draft, 3, ADA, BO, kind="real_box")
    assert points(draft) == {ADA: 4, BO: 2} and CY not in str(draft.state.league)


def test_a_table_is_begun_by_its_opener_and_a_rematch_also_by_one_who_plays_on():
    def played(draft, *players):
        game = Table(draft)
        for player in players:
            game.change(partial(game.decide, player=player, command=Sit("Name")), 1)
        game.change(partial(game.decide, player=game.public.host, command=Start()), 1)
        while not game.is_over:
            game.step(1, None)
        return game

    def begun_by(game, **changes):
        state = replace(game.state, table=replace(game.public, **changes))
        return set(game.kind.result(state).begun_by)

    settings = lobby().state.settings
    first = played(Table.new(origin(1, 1), OWNER, settings, None), OWNER, ADA)
    assert begun_by(first, host=ADA) == {OWNER, ADA}
    assert begun_by(first, host=ADA, absent_host=OWNER) == {OWNER}
    assert begun_by(played(first.again(origin(2, 1), ADA), OWNER, ADA)) == {OWNER, ADA}
    watched = played(Table.new(origin(3, 1), OWNER, settings, None), ADA, BO)
    again = setup.rematch_of(watched.state, origin(4, 1), ADA, is_hosted=True)
    assert begun_by(played(again, ADA, BO)) == {ADA}


def any_change(luck, number):
    one, other, third = luck.sample(PLAYERS[1:], 3)
    changes = {
        partial(lambda draft: play(draft, number, one, other, third)): 8,
        partial(owning.strike, code=f"{luck.randrange(number + 1):08}", ended_at=None): 4,
        partial(owning.merge, player=one, into=other): 3,
        partial(owning.begin_season, number=None): 1,
        partial(identities.join, player=one, formers=[other]): 0.7,
        partial(owning.erase, player=one, past={}): 0.3,
    }
    return luck.choices(list(changes), list(changes.values()))[0]


def everything_shown(draft):
    seasons = [standings_of(draft.state, n, 0) for n in league.seasons_of(draft.state.league)]
    rows = [{(r.player, r.points, r.played, r.wins) for r in it.players} for it in seasons]
    results = [(it.code, it.season) for it in seasons[0].results if it.season == len(seasons)]
    return rows, results, draft.state.league.merged


def test_undoing_leaves_the_league_as_if_it_had_never_been_done_whatever_came_between():
    undone = []
    for seed in range(600):
        luck, real = Random(seed), lobby()
        for number in range(8):
            with suppress(Refusal):
                any_change(luck, number)(real)
        spared = Draft(real.state, real.now)
        while not real.state.undoable or real.state.undoable[-1].id < spared.state.revision:
            real = Draft(spared.state, spared.now)
            with suppress(Refusal):
                any_change(luck, 8)(real)
        done = real.state.undoable[-1]
        for number in range(9, 15):
            change, drafts = (
                any_change(luck, number),
                [Draft(d.state, 1000) for d in (real, spared)],
            )
            is_erasure = change.func is owning.erase  # It takes more with it from a merged row.
            with suppress(Refusal):
                for draft in () if is_erasure and real.state.league.merged else drafts:
                    change(draft)
                if drafts[0].events:  # A repeated merge would be news only to the other.
                    real, spared = drafts
        with suppress(Refusal):
            undoing.undo(real, done.id)
            assert everything_shown(real) == everything_shown(spared), seed
            assert KIND.read(KIND.value(real.state)) == real.state
            undone.append(type(done.deed))
    assert min(map(undone.count, set(undone))) > 20 and len(set(undone)) == 3


def test_a_later_step_may_have_to_be_undone_first_and_nothing_is_undone_twice_or_late():
    play(draft := lobby(), 1, ADA, BO, CY)
    play(draft, 2, ADA, BO)
    before = draft.state.league
    owning.strike(draft, "00000002", None)
    owning.merge(draft, ADA, BO)
    owning.merge(draft, BO, CY)
    owning.begin_season(draft, None)
    assert [reason_against_undoing(draft, n) for n in (0, 1)] == ["later_season", "later_merge"]
    ids = [each.id for each in reversed(draft.state.undoable)]
    with pytest.raises(Refusal, match="no longer"):
        undoing.undo(Draft(draft.state, draft.now + undoing.UNDO_MS), ids[0])
    for id in ids * 2:
        undoing.undo(draft, id)
    assert draft.state.league == before


def test_undoing_a_new_season_brings_back_the_oldest_which_had_made_way():
    play(draft := lobby(), 1, ADA, BO)
    for _ in range(league.MAX_PAST_SEASONS + 1):
        owning.begin_season(draft, None)
    assert 1 not in league.seasons_of(draft.state.league)
    undo(draft)
    assert points(draft, 1) == {ADA: 2, BO: 1}


def test_an_erasure_leaves_nothing_in_what_can_be_undone():
    play(draft := lobby(), 1, ADA, BO, CY)
    play(draft, 2, ADA, BO, CY)
    owning.strike(draft, "00000001", None)
    owning.merge(draft, ADA, BO)
    owning.rename(draft, ADA, Random(0))
    owning.erase(draft, ADA, {})
    stored = KIND.value(paid(KIND, draft.state))
    assert ADA.encode() not in stored and b"Name a" not in stored
    assert [each.kind for each in undoing.list_of(draft.state, draft.now)] == ["strike"]


async def test_undoing_a_rename_gives_the_typed_name_back_everywhere(club, visitors, parties):
    ada = new_secret()
    table, (wire, _) = await club.table(ada, new_secret())
    party = await parties.create(club.server, lobby=club.name)
    await (await parties.sit(club.server, party, ada)).do("sit", name="Adalbert")
    await wire.do("sit", name="Adalbert")
    await club.do("POST", "/renames", {"player": wire.you})
    await club.counted((await club.play(ada, new_secret()))[0])

    async def shown():
        games = (await visitors.state(club.server, table), await parties.state(club.server, party))
        return ["Adalbert" in str(each) for each in (*games, (await club.standings())["players"])]

    (entry,) = (listed := await club.do("GET", "/undo"))["undoable"]
    assert await shown() == [False] * 3 and "Adalbert" not in str(listed)
    for _ in range(2):
        await club.do("POST", "/undo", {"id": entry["id"]})
    assert await shown() == [True] * 3
