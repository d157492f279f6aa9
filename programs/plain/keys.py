"""Reads the table's own keys from a line."""

import re

from programs.cards.game import Game

_FILLERS = re.compile(r"\b(TO|WITH|PILE)\b|[,;-]")
_OWN_WORDS = (
    *("yes", "no", "ok", "back", "next", "first", "last", "done", "more", "stop"),
    *("play", "send", "mistake", "resume", "discard", "other", "name"),
    *("summary", "try", "answer", "another", "practice"),
)
"""These mean something elsewhere in words, and so are never taken for keys."""


def split_keys(game: Game, text: str) -> list[str]:
    """A key may be spelt out, as the command line does. In Accordion, 5 alone stands for 05."""
    names = {name.upper(): name[0] for name in re.findall(r"&([A-Z][a-z]+)", " ".join(game.commands))}
    text = re.sub(r"[A-Z]+", lambda word: names.get(word[0], word[0]), _FILLERS.sub(" ", text.upper()))
    if not game.two_digit_keys:
        return re.findall(r"\S", text)
    keys = ("".join(key.split()) for key in re.findall(r"0\s*[0-9]|[0-9]{1,2}|\S", text))
    return [key.zfill(2) if key.isdecimal() else key for key in keys]


def table_keys(game: Game, text: str) -> list[str]:
    """Return no keys unless all are this game's, so that a mistyped word seldom moves a card."""
    keys = split_keys(game, text)
    if text in _OWN_WORDS and len(keys) > 1:
        return []
    known = {*game.sources, *game.targets, *game.singles, *game.turns, "U", "Q"}
    return keys if known.issuperset(keys) else []
