"""A program's help pages as a manual to read or print."""

import textwrap
from collections.abc import Iterator

from programs.cards.card import SUIT_SYMBOLS
from programs.help.pages import BULLET, Example, Paragraph, pages_of

_WIDTH, _MARGIN = 76, 14
_AS_ASCII = str.maketrans(
    dict(zip(SUIT_SYMBOLS + BULLET + "►◄", "CDHS*><", strict=True))
    | {"←": "Left", "→": "Right", "↑": "Up", "↓": "Down", "■": "a square", "φ": "the sign phi"}
    | {"☺": "a light face", "☻": "a dark face"}
)


def manual_of(program: str) -> bytes:
    """It is plain ASCII with DOS's line ends, which any editor and any printer takes."""
    pages = pages_of(program)
    lines = [f"{program}: THE MANUAL".center(_WIDTH), "", "Contents", "~~~~~~~~"]
    titles = "; ".join(dict.fromkeys(page.title for page in pages if page.topic))
    lines += textwrap.wrap(titles + ".", _WIDTH)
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
    """Each pile is a line, from its bottom card to its top. The cards to look at are in brackets."""
    yield ""
    for title, pile in example.piles:
        cards = ("??" if not c.face_up else f"[{c.code}]" if c in example.lit else c.code for c in pile)
        yield f"{'':<{_MARGIN}}{title:<12}{' '.join(cards) or '(a space)'}"
    yield ""
