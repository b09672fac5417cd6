"""Says that an upgrade is still going on, so that nobody takes it for a hang and stops it."""

import logging
from collections.abc import Callable
from time import monotonic

NOTICE_SECONDS = 5

log = logging.getLogger(__name__)


def upgrade_notices(what: str) -> Callable[[], None]:
    """Gives a function to call often while `what` is being upgraded."""
    began = noticed_at = monotonic()

    def still_going() -> None:
        nonlocal noticed_at
        if monotonic() - noticed_at >= NOTICE_SECONDS:
            noticed_at = monotonic()
            # A warning, since that is all that commands other than `serve` show.
            log.warning("Still upgrading %s, after %d seconds.", what, noticed_at - began)

    return still_going
