"""Text made fit to be read aloud: cards in words, and no symbol."""

import re
import unicodedata

from programs.cards.card import RANK_INDEXES, SUIT_NAMES, SUIT_SYMBOLS
from programs.play.coach.narration import sentence
from programs.play.wording import counted

_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = dict(zip(RANK_INDEXES[1:], (*_RANK_WORDS, "jack", "queen", "king"), strict=True))
_SUITS = dict(zip(SUIT_SYMBOLS, map(str.lower, SUIT_NAMES), strict=True))
_CARD = re.compile(f"({'|'.join(_RANKS)})([{SUIT_SYMBOLS}])")
_SYMBOLS_AND_CONTROLS = ("S", "C")


def spoken(text: str) -> str:
    """Make a whole sentence.

    A card stays in lower case even at its start, so that it always reads the same.
    """
    text = _CARD.sub(lambda card: f"{_RANKS[card[1]]} of {_SUITS[card[2]]}", sentence(text))
    text = text.replace("φ", "undo sign")
    text = " ".join("".join(filter(_can_be_said, text)).split())
    return text if text.endswith((".", "?", "!", ":")) else text + "."


def _can_be_said(character: str) -> bool:
    return " " <= character <= "~" or not unicodedata.category(character).startswith(_SYMBOLS_AND_CONTROLS)


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    parts = [counted(*part) for part in ((hours, "hour"), (minute, "minute"), (second, "second")) if part[0]]
    return " ".join(parts) or "0 seconds"
