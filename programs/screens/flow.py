"""Fits sentences and tables of figures to a width."""

import re
from collections.abc import Sequence

UNBROKEN_SPACE = "\xa0"
Column = list[str]


def flowed(text: str, width: int) -> list[str]:
    """Wrap a line. Parts that two spaces set apart, such as counters, are kept whole."""
    lines, parts = [text], text.split("  ")
    if len(text) > width:
        import textwrap

        if max(map(len, parts)) <= width:
            text = "  ".join(part.replace(" ", UNBROKEN_SPACE) for part in parts)
        lines = textwrap.wrap(text, width) or [" " * width]
    return [line.replace(UNBROKEN_SPACE, " ") for line in lines]


def folded(rows: Sequence[str], width: int) -> list[list[str]]:
    """Return the lines of each row of a table. Its columns close up, and if need be the last move down."""
    if max(map(len, rows)) <= width:
        return [[row] for row in rows]
    groups = [group[::-1] for group in _grouped(_columns_of(rows)[::-1], width)][::-1]
    if len(groups) > 1 and len(groups[0]) == 1:  # A place's number belongs beside its name.
        groups[0].append(groups[1].pop(0))
    lines = [[_joined(group, index, width) for group in groups] for index in range(len(rows))]
    return [[first.ljust(width), *(line.rjust(width) for line in rest)] for first, *rest in lines]


def _columns_of(rows: Sequence[str]) -> list[Column]:
    rows = [row.ljust(max(map(len, rows))) for row in rows]
    inked = "".join("#" if "".join(cells).strip() else " " for cells in zip(*rows, strict=True))
    # A run with no heading is the rest of a name that has a space in it.
    runs = list(re.finditer("#+", inked))
    starts = [run.start() for run in runs if run is runs[0] or rows[0][slice(*run.span())].strip()]
    ends = [len(inked[:start].rstrip()) for start in (*starts[1:], len(inked))]
    return [[row[start:end] for row in rows] for start, end in zip(starts, ends, strict=True)]


def _grouped(columns: list[Column], width: int) -> list[list[Column]]:
    groups: list[list[Column]] = []
    for column in columns:
        if groups and sum(len(other[0]) + 1 for other in groups[-1]) + len(column[0]) <= width:
            groups[-1].append(column)
        else:
            groups.append([column])
    return groups


def _joined(columns: list[Column], row: int, width: int) -> str:
    cells = [column[row] for column in columns]
    return "  ".join(cells) if len("  ".join(cells)) <= width else " ".join(cells)
