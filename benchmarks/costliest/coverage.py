"""The routes and commands that the app really has, and those that the scenes leave out."""

import ast
from pathlib import Path
from unittest.mock import patch

from shutbox import instance
from shutbox.settings import Settings


def everything() -> set[str]:
    """Such as `GET /healthz`, `OPEN /ws/tables/{code}` and `/ws/tables/{code} roll`."""
    with (
        patch.object(instance, "http_app", wraps=instance.http_app) as web,  # type: ignore[attr-defined]
        patch.object(instance, "Router", wraps=instance.Router) as sockets,  # type: ignore[attr-defined]
    ):
        instance.Instance(Settings(store="sqlite:///never-opened.db"))
    routes = web.call_args.args[0]
    found = {f"{method} {it.path_format}" for it in routes for method in it.methods - {"HEAD"}}
    for route in sockets.call_args.args[0]:
        commands = route.endpoint.reader.by_name
        found |= {f"OPEN {route.path}", *(f"{route.path} {name}" for name in commands)}
    return found


def without_an_entry() -> list[str]:
    """This reads the scenes. A run also checks that each entry was measured."""
    scenes = (Path(__file__).parent / "scenes").glob("*.py")
    nodes = (node for scene in scenes for node in ast.walk(ast.parse(scene.read_text("utf-8"))))
    return sorted(everything() - {node.value for node in nodes if isinstance(node, ast.Constant)})
