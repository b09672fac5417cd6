"""Reads a lobby's term, and its lessons' reports."""

from contextlib import suppress

from shutbox.engine.engine import Engine
from shutbox.engine.refusals import NoSuchRoom
from shutbox.lobbies.rules.state import State, term_of
from shutbox.progress.kinds import Reports, Terms
from shutbox.progress.rules.term import Term, rows_on_their_way
from shutbox.progress.rules.views import Rows
from shutbox.room_codes import report_code


class ProgressReader:
    def __init__(self, engine: Engine, terms: Terms, reports: Reports) -> None:
        self._engine = engine
        self._terms = terms
        self._reports = reports

    async def term(self, lobby: State) -> Term:
        with suppress(NoSuchRoom):
            return (await self._engine.read(self._terms, term_of(lobby)))[1]
        return Term()

    async def report(self, term: Term, lesson: str) -> Rows:
        if rows := rows_on_their_way(term, lesson):
            return rows
        with suppress(NoSuchRoom):
            code = report_code(term.code, lesson)
            return (await self._engine.read(self._reports, code))[1].rows or {}
        return {}
