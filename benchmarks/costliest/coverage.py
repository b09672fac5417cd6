"""The routes and commands that the app really has, and those that the scenes leave out."""

import ast
from pathlib import Path
from typing import Any

from shutbox.instance import Instance
from shutbox.settings import Settings


def everything() -> set[str]:
    """Such as `GET /healthz`, `OPEN /ws/tables/{code}` and `/ws/tables/{code} roll`."""
    instance = Instance(Settings(store="sqlite:///never-opened.db"))
    found = {
        f"{method} {route.path_format}"
        for route in instance.http_routes
        for method in route.methods or ()
        if method != "HEAD"
    }
    route: Any
    for route in instance.socket_routes:
        commands = route.endpoint.reader.by_name
        found |= {f"OPEN {route.path}", *(f"{route.path} {name}" for name in commands)}
    return found


def without_an_entry() -> list[str]:
    """This reads the scenes. A run also checks that each entry was measured."""
    scenes = (Path(__file__).parent / "scenes").glob("*.py")
    nodes = (node for scene in scenes for node in ast.walk(ast.parse(scene.read_text("utf-8"))))
    return sorted(everything() - {node.value for node in nodes if isinstance(node, ast.Constant)})
