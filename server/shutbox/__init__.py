"""Shut the Box, live. These names are the package's public surface."""

from typing import TYPE_CHECKING

from shutbox.settings import Settings

if TYPE_CHECKING:
    from shutbox.app import App

__all__ = ["Settings", "create_app"]


def create_app(settings: Settings | None = None) -> "App":
    """A plain ASGI app, which shares nothing with any other."""
    # Imported here, so that commands which serve nothing start quickly.
    from shutbox.app import App

    return App(settings or Settings())
