"""What the Extras box lists, and the keys that reach it without the box."""

from enum import Enum, auto
from typing import NamedTuple

from programs.play.activities.game import GameInPlay
from programs.play.commands import Action, Command, Go, StatisticsAction
from programs.screens.table.bars import ASIDE_KEY, EXTRAS_KEY, FINISH_KEY, LESSON_KEY, REVIEW_KEY


class Choice(Enum):
    """The table carries these out itself, since each needs its game or opens a box."""

    LESSON = auto()
    PEEK = auto()
    DEAL = auto()
    OPTIONS = auto()


class Extra(NamedTuple):
    key: str
    shortcut: str
    """The key that works at the table, without the box."""
    name: str
    explanation: str
    command: Command | Choice

    @property
    def label(self) -> str:
        return f"{self.name}<{self.key}>"


OPTIONS_KEY = "X"
EXTRAS = (
    Extra("L", LESSON_KEY, "Lesson", "Learn this game in a minute. Your game waits.", Choice.LESSON),
    Extra("V", "/", "Advice (fair)", "A good move, from the cards that you have seen.", Action.ADVICE),
    Extra("V", REVIEW_KEY, "Review", "See which of your choices cost you.", Action.REVIEW),
    Extra("B", "", "Peek at cards...", "Hints from a solver that sees the hidden cards.", Choice.PEEK),
    Extra("F", FINISH_KEY, "Finish", "Play out a game that is as good as won.", Action.FINISH),
    Extra("C", " ", "Safe cards home", "Send home the cards that no other needs.", Action.SEND_SAFE_CARDS),
    Extra("Z", "", "Undo", "Take back your last play. U does it at the table.", Action.UNDO),
    Extra("R", "F6", "Redo", "Play again what you have undone.", Action.REDO),
    Extra("E", "F9", "Restart", "Start again. An unfinished game counts as lost.", Action.RESTART),
    Extra("G", "F10", "New deal", "Shuffle. An unfinished game counts as lost.", Action.GIVE_UP),
    Extra("D", "F7", "Deal by number", "Choose a deal. This game is kept.", Choice.DEAL),
    Extra("T", "", "Today's deal", "It is the same for everyone, and can be won.", Action.TODAYS_DEAL),
    Extra("K", ASIDE_KEY, "Keep for later", "Go to the menu. The game waits there.", Go.TO_MENU),
    Extra("A", "F8", "Statistics", "Your wins, your trend and your past games.", StatisticsAction.SHOW),
    Extra(OPTIONS_KEY, "", "Options...", "The style, winnable deals and other comforts.", Choice.OPTIONS),
)
PEEKS = (
    Extra("H", "F2", "Hint", "Light up the next move of a win.", Action.HINT),
    Extra("W", "F3", "Can it be won?", "Find out if a win is still there.", Action.VERDICT),
    Extra("S", "F4", "Show me", "Watch the solver win it.", Action.SHOW),
    Extra("P", "Right", "One step", "Watch the next move of that win.", Action.SHOW_ONE),
)
KEYS_OF_EXTRAS = (EXTRAS_KEY, ASIDE_KEY, *(f"F{number}" for number in range(2, 11)))
"""No box has a use for these keys, so they can reach the table under it."""


def applies(extra: Extra, in_play: GameInPlay) -> bool:
    if extra.command is Choice.PEEK:
        return in_play.offers(Action.HINT)
    return not isinstance(extra.command, Action) or in_play.offers(extra.command)


def extra_for(key: str, in_play: GameInPlay, in_box: bool = False) -> Extra | None:
    """Return the entry for a key.

    An entry that does not apply is still returned, so that it can say why. The arrow is the exception, since
    it is too easily pressed by mistake.
    """
    if key == "Right" and not in_play.demonstrating:
        return None
    extras = [
        extra for extra in (*EXTRAS, *PEEKS) if key and key == (extra.key if in_box else extra.shortcut)
    ]
    return max(extras, key=lambda extra: applies(extra, in_play)) if extras[1:] else next(iter(extras), None)
