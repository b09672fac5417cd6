"""The benchmark's tables, in Markdown."""

from collections.abc import Mapping
from statistics import median

from benchmarks.systems import NAMES, OURS

Results = Mapping[tuple[str, str], Mapping[str, list[float]]]
"""For each work and system, each figure's value in each repeat."""

# A work of ours, the work and system that it is held against (None: the same store), and the most
# that its CPU may be of theirs (None: no target).
_TARGETS = [
    ("flat", "flat", "boardgame", 0.6),
    ("flat", "flat", "colyseus", 2.5),
    ("paced", "paced", "boardgame", 1.0),
    ("paced", "paced", "colyseus", None),
    ("paced-awake", "paced-awake", "boardgame", 1.0),
    ("crowd", "crowd", "boardgame", 1.0),
    ("crowd", "crowd", "colyseus", None),
    ("more-tables", "flat", None, 1.3),
    ("more-sockets", "flat", None, 1.3),
    ("long-match", "short-match-warm", None, 1.3),
    ("two-instances", "flat", None, 1.7),
    ("four-instances", "flat", None, None),
]


def _spread(values: list[float], places: int = 0) -> str:
    return "{1:.{0}f} ({2:.{0}f} to {3:.{0}f})".format(
        places, median(values), min(values), max(values)
    )


def print_figures(results: Results) -> None:
    speeds = "µs a move | Redis's part | Moves/s | p99 ms | Stolen %"
    print(f"| Work | System | {speeds} | KB a socket | MB grown |")
    print("| --- " * 9 + "|")
    for (work, system), found in results.items():
        speed = [
            _spread(found["cpu_us"]),
            f"{median(found['last_process_us']):.0f}" if "redis" in system else "",
            f"{median(found['moves_a_second']):.0f}",
            _spread(found["p99_ms"], 1),
            _spread(found["stolen_percent"]),
        ]
        memory = [f"{median(found[figure]):.0f}" for figure in ("kb_a_socket", "grown_mb")]
        if work == "short-match-warm":  # It reuses memory that the earlier work freed.
            memory = ["", ""]
        cells = [work, NAMES[system], *([""] * len(speed) if work == "idle" else speed), *memory]
        print(f"| {' | '.join(cells)} |")


def print_targets(results: Results) -> None:
    """Each ratio is of two runs in one repeat, since a shared machine's speed drifts."""
    print("\n| CPU for a move in | As a share of | Target, at most | On Redis | On SQLite |")
    print("| --- " * 5 + "|")
    for work, other_work, rival, most in _TARGETS:
        cells = []
        for store in OURS:
            ours, theirs = results.get((work, store)), results.get((other_work, rival or store))
            pairs = zip(ours["cpu_us"], theirs["cpu_us"], strict=True) if ours and theirs else ()
            ratios = [a / b for a, b in pairs]
            missed = ", **missed**" if most and ratios and median(ratios) > most else ""
            cells.append(_spread(ratios, 2) + missed if ratios else "")
        if any(cells):
            other = NAMES[rival] if rival else other_work
            print(f"| {work} | {other} | {most or ''} | {' | '.join(cells)} |")
