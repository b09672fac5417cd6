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
    ("flat", "flat", "colyseus", 0.9),
    ("flat", "flat", "colyseus-redis", 0.8),
    ("paced", "paced", "boardgame", 1.0),
    ("paced", "paced", "colyseus", 1.25),
    ("paced", "paced", "colyseus-redis", 0.8),
    ("paced-awake", "paced-awake", "boardgame", 1.0),
    ("crowd", "crowd", "boardgame", 1.0),
    ("crowd", "crowd", "colyseus", 0.8),
    ("more-tables", "flat", None, 1.3),
    ("more-sockets", "flat", None, 1.3),
    ("long-match", "short-match-warm", None, 1.3),
    ("four-proxied", "one-proxied", None, 1.2),
    ("four-paced", "one-paced", None, None),
    ("four-spread", "one-proxied", None, None),
]


def _spread(values: list[float], places: int = 0) -> str:
    return "{1:.{0}f} ({2:.{0}f} to {3:.{0}f})".format(
        places, median(values), min(values), max(values)
    )


def _stores_part(found: Mapping[str, list[float]]) -> str:
    micros, busiest = median(found["store_us"]), median(found["busiest_node_percent"])
    share = f", {busiest:.0f}% of it on one node" if round(busiest) < 100 else ""
    return f"{micros:.0f}{share}" if micros else ""


def print_figures(results: Results) -> None:
    speeds = "µs a move | Redis's part | Moves/s | p99 ms | Stolen %"
    print(f"| Work | System | {speeds} | KB a socket | MB grown |")
    print("| --- " * 9 + "|")
    for (work, system), found in results.items():
        speed = [
            _spread(found["cpu_us"]),
            _stores_part(found),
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


def print_stores(results: Results) -> None:
    print("\n| Work | System | CPU for a move, as a share of that on one Redis |")
    print("| --- " * 3 + "|")
    for (work, system), found in results.items():
        if system in ("cluster", "redis-replica") and (one := results.get((work, "redis"))):
            ratios = [a / b for a, b in zip(found["cpu_us"], one["cpu_us"], strict=True)]
            print(f"| {work} | {NAMES[system]} | {_spread(ratios, 2)} |")
