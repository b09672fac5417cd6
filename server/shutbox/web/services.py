"""What every kind's routes and sockets are given."""

from typing import NamedTuple

from shutbox.engine.engine import Engine
from shutbox.settings import Settings
from shutbox.solutions import Solutions
from shutbox.web.limits import Limits
from shutbox.web.shared_answers import SharedAnswers


class Services(NamedTuple):
    settings: Settings
    engine: Engine
    limits: Limits
    answers: SharedAnswers
    solutions: Solutions
