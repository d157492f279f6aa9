"""A program's help pages as a manual to read or print."""

import textwrap
from collections.abc import Iterator
from itertools import groupby, zip_longest

from programs.cards.card import SUIT_SYMBOLS, Card
from programs.help.pages import BULLET, Example, Paragraph, pages_of

_WIDTH, _MARGIN = 76, 14
_AS_ASCII = str.maketrans(
    dict(zip(SUIT_SYMBOLS + BULLET + "►◄", "CDHS*><", strict=True))
    | {"←": "Left", "→": "Right", "↑": "Up", "↓": "Down", "■": "a square", "φ": "the sign phi"}
    | {"☺": "a light face", "☻": "a dark face"}
)


def manual_of(program: str) -> bytes:
    """Return the manual in plain ASCII with DOS's line ends, which suits any editor and any printer."""
    pages = pages_of(program)
    lines = [f"{program}: THE MANUAL".center(_WIDTH), "", "Contents", "~~~~~~~~"]
    lines += [f"    {next(group).title}" for _, group in groupby(pages, lambda page: page.topic)]
    lines += [
        "",
        "In the examples, QH is the queen of hearts, ?? a card that is face down, and",
        "-- a space. The cards to look at are in [brackets].",
    ]
    for page in pages:
        lines += ["", "", page.title, "~" * len(page.title)]
        for item in page.items:
            lines += _paragraph(item) if isinstance(item, Paragraph) else _example(item)
    return "".join(line.rstrip() + "\r\n" for line in lines).encode("ascii")


def _paragraph(paragraph: Paragraph) -> list[str]:
    heading, key, text = (part.translate(_AS_ASCII) for part in paragraph)
    lead = f"{heading + ':' if heading else '':<{_MARGIN}}" + (
        f"{key} ".ljust(2 if paragraph.key == BULLET else 8) if key else ""
    )
    return textwrap.wrap(text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead)) or [lead]


def _example(example: Example) -> Iterator[str]:
    """The piles stand side by side, as on the screen."""
    columns = [[title, *(_card(card, example) for card in pile or (None,))] for title, pile in example.piles]
    for row in zip_longest(*columns, fillvalue=""):
        yield " " * _MARGIN + "".join(text.center(8) for text in row).center(_WIDTH - _MARGIN)


def _card(card: Card | None, example: Example) -> str:
    return (
        "--"
        if card is None
        else "??"
        if not card.face_up
        else f"[{card.code}]"
        if card in example.lit
        else card.code
    )
