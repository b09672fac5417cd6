"""Prints constraints.txt, with each direct dependency at the lowest version that we allow."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def floor_of(requirement: Requirement) -> str:
    floors = [each.version for each in requirement.specifier if each.operator == ">="]
    if len(floors) != 1:
        raise SystemExit(f"{requirement} needs one lowest version, after >=, in pyproject.toml.")
    return floors[0]


def main() -> None:
    pinned = (line.split("==") for line in (ROOT / "constraints.txt").read_text().split())
    versions = {canonicalize_name(name): version for name, version in pinned}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in map(Requirement, project["dependencies"]):
        versions[canonicalize_name(requirement.name)] = floor_of(requirement)
    for name, version in versions.items():
        print(f"{name}=={version}")


if __name__ == "__main__":
    main()
