"""Reads the help files.

A page starts with `== topic: Title`. After that, each line is one of:

    Heading: text       a paragraph with a heading in the margin
    text                a paragraph under the last heading
    - text              a point in a list
    key = text          a command and what it does
    | 1: 5H 4S* | ...   a row of piles, bottom card first: ?? is face down, * is lit, and no card is a space

A page of `common.txt` serves both programs, unless a program's own file has that topic.
A line that ends in (desktop) or (site) is shown only there. One that is marked (added) is left out in the
1993 style.
"""

import re
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from programs.cards.card import FULL_DECK, Card, Pile, parse_card
from programs.games.menus import GAMES_OF, MENUS

BULLET = "•"
_ADDED = " (added)"
_HERE, _ELSEWHERE = (" (site)", " (desktop)") if sys.platform == "emscripten" else (" (desktop)", " (site)")


class Paragraph(NamedTuple):
    heading: str
    """The heading is empty if the paragraph goes on under the last one."""
    key: str
    """The command that the paragraph explains, or a bullet, or nothing."""
    text: str


class Example(NamedTuple):
    piles: tuple[tuple[str, Pile], ...]
    lit: frozenset[Card]


class Page(NamedTuple):
    topic: str
    title: str
    items: tuple[Paragraph | Example, ...]


@cache
def pages_of(program: str, is_1993: bool = False) -> tuple[Page, ...]:
    """Return the pages in the manuals' order, and then our own."""
    games = (game.name for game in (MENUS if is_1993 else GAMES_OF)[program])
    added = ("style",) if is_1993 else ("extras", "review", "daily", "statistics", "options")
    topics = "glossary", "menu", "setup", "bst", *games, *added
    return tuple(page for topic in topics for page in pages_on(program, topic, is_1993))


def pages_on(program: str, topic: str, is_1993: bool = False) -> list[Page]:
    own, common = (
        [page for page in _read(name, is_1993) if page.topic == topic]
        for name in (f"{program}.txt", "common.txt")
    )
    return own or common


def source_of(program: str) -> bytes:
    return b"".join(Path(__file__).with_name(name).read_bytes() for name in (f"{program}.txt", "common.txt"))


@cache
def _read(name: str, is_1993: bool) -> list[Page]:
    left_out = (_ELSEWHERE, _ADDED, _ADDED + _HERE) if is_1993 else (_ELSEWHERE,)
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    pages = []
    for chunk in re.split(r"^== ", text, flags=re.MULTILINE)[1:]:
        header, *lines = chunk.strip().splitlines()
        lines = [
            line.removesuffix(_HERE).removesuffix(_ADDED) for line in lines if not line.endswith(left_out)
        ]
        topic, _, title = header.partition(": ")
        pages.append(Page(topic, title, tuple(map(_item, lines))))
    return pages


def _item(line: str) -> Paragraph | Example:
    if line.startswith("|"):
        return _example(line)
    parts = re.fullmatch(r"(?:([A-Z][A-Za-z0-9 ]{1,11}): )?(?:(-) |(\S.{0,5}) = )?(.*)", line)
    assert parts, "every line matches"
    heading, bullet, key, text = parts.groups("")
    return Paragraph(heading, BULLET if bullet else key, text)


def _example(line: str) -> Example:
    piles, lit = [], set()
    for part in line.strip("| ").split("|"):
        title, _, words = part.partition(":")
        cards = [
            FULL_DECK[0].down if word == "??" else parse_card(word.rstrip("*")) for word in words.split()
        ]
        lit |= {card for card, word in zip(cards, words.split(), strict=True) if word.endswith("*")}
        piles.append((title.strip(), tuple(cards)))
    return Example(tuple(piles), frozenset(lit))
