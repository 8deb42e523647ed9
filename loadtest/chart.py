"""Latency by percentile, as SVG. Both axes are logarithmic, so the tail gets its room."""

import math
from xml.sax.saxutils import escape

from loadtest.meter import percentile

WIDTH, HEIGHT = 800, 380
LEFT, RIGHT, TOP, BOTTOM = 70, 590, 50, 335
MARKS = {"median": 0.5, "p75": 0.75, "p90": 0.9, "p95": 0.95, "p99": 0.99}
POINTS = 60
LABEL_HEIGHT = 16
INK, GRID = "#222", "#ddd"
COLOURS = ("#b3122e", "#0b62a4", "#c76a00", "#555", "#1a7f5a", "#7a3fb0")


def draw(title: str, milliseconds: dict[str, list[float]]) -> str:
    first, last = min(MARKS.values()), max(MARKS.values())
    shares = [1 - (1 - first) * ((1 - last) / (1 - first)) ** (step / POINTS) for step in range(POINTS + 1)]
    curves = {name: [percentile(its, share) for share in shares] for name, its in milliseconds.items()}
    ticks = _ticks(min(map(min, curves.values())), max(map(max, curves.values())))

    def x(share: float) -> float:
        return _scaled(1 - share, 1 - first, 1 - last, LEFT, RIGHT)

    def y(value: float) -> float:
        return _scaled(value, ticks[0], ticks[-1], BOTTOM, TOP)

    shapes = [_text(LEFT, 28, title, extra='font-size="16" font-weight="bold"')]
    for tick in ticks:
        shapes.append(f'<path d="M{LEFT} {y(tick):.1f}H{RIGHT}" stroke="{GRID}"/>')
        shapes.append(_text(LEFT - 8, y(tick) + 4, f"{tick:g} ms", extra='text-anchor="end"'))
    for label, share in MARKS.items():
        shapes.append(f'<path d="M{x(share):.1f} {TOP}V{BOTTOM}" stroke="{GRID}"/>')
        shapes.append(_text(x(share), BOTTOM + 22, label, extra='text-anchor="middle"'))

    colours = dict(zip(curves, COLOURS, strict=False))
    label_y = -math.inf
    for name, curve in sorted(curves.items(), key=lambda item: -item[1][-1]):
        points = " ".join(
            f"{x(share):.1f},{y(value):.1f}" for share, value in zip(shares, curve, strict=True)
        )
        shapes.append(f'<polyline points="{points}" fill="none" stroke="{colours[name]}" stroke-width="2"/>')
        label_y = max(y(curve[-1]) + 4, label_y + LABEL_HEIGHT)
        shapes.append(_text(RIGHT + 8, label_y, f"{name} {curve[-1]:.1f}", colours[name]))

    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
            'font-family="system-ui, sans-serif" font-size="13">',
            f"<title>{escape(title)}, by percentile</title>",
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def _ticks(least: float, most: float) -> list[float]:
    """The 1-2-5 steps that enclose a range."""
    steps = [digit * 10.0**power for power in range(-4, 7) for digit in (1, 2, 5)]
    low = max(step for step in steps if step < least)
    high = min(step for step in steps if step >= most)
    return [step for step in steps if low <= step <= high]


def _scaled(value: float, low: float, high: float, start: float, end: float) -> float:
    return start + (end - start) * math.log(value / low) / math.log(high / low)


def _text(x: float, y: float, words: str, colour: str = INK, extra: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}" {extra}>{escape(words)}</text>'
