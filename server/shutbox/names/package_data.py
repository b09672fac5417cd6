"""Reads a dependency's data without importing it, which would cost time and memory."""

from importlib.util import find_spec
from pathlib import Path


def package_file(package: str, path: str) -> bytes:
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).parent.joinpath(path).read_bytes()
