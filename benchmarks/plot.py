"""The benchmark's picture: a bar for each median, and a line from its least run to its most."""

from statistics import median

from benchmarks.systems import NAMES, THEIRS

_PANELS = {
    "flat": ("200 tables of 4, flat out: µs of server CPU for a move", 1),
    "paced": ("The same at 1,000 moves a second: µs for a move", 1),
    "crowd": ("One table with 1,000 spectators: µs for a delivered message", 1004),
}
_WIDTH, _BARS_AT, _LONGEST_BAR, _ROW = 760, 290, 400, 24


def plot(cpu: dict[tuple[str, str], list[float]]) -> str:
    shapes, y = [], 0
    for work, (title, messages) in _PANELS.items():
        rows = {s: [us / messages for us in runs] for (w, s), runs in cpu.items() if w == work}
        if not rows:
            continue
        scale = _LONGEST_BAR / max(map(max, rows.values()))
        y += _ROW + 10
        shapes.append(f'<text x="16" y="{y}" font-weight="bold">{title}</text>')
        for system, runs in sorted(rows.items(), key=lambda row: median(row[1])):
            y += _ROW
            colour, middle = "#b8b2a7" if system in THEIRS else "#2e8b5f", median(runs)
            least, most = (_BARS_AT + scale * pick(runs) for pick in (min, max))
            shapes += [
                f'<text x="{_BARS_AT - 8}" y="{y}" text-anchor="end">{NAMES[system]}</text>',
                f'<rect x="{_BARS_AT}" y="{y - 13}" width="{scale * middle:.1f}" height="17" '
                f'fill="{colour}"/>',
                f'<path d="M{least:.1f} {y - 9}v9m0-4.5H{most:.1f}m0-4.5v9" stroke="#222"/>',
                f'<text x="{most + 6:.1f}" y="{y}">{middle:.{1 if middle < 50 else 0}f}</text>',
            ]
        y += 8
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {y + 12}" '
            'font-family="sans-serif" font-size="13" fill="#222">',
            '<rect width="100%" height="100%" fill="#fff"/>',
            *shapes,
            "</svg>\n",
        ]
    )
