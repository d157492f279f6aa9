"""What the Extras box lists, and the keys that reach it without the box."""

from enum import Enum, auto
from typing import NamedTuple

from programs.play.activities.game import GameInPlay
from programs.play.commands import Action, Command, Go, StatisticsAction
from programs.screens.table.bars import ASIDE_KEY, EXTRAS_KEY, FINISH_KEY, LESSON_KEY, REVIEW_KEY


class Choice(Enum):
    """These become a command once the table has added its game, or has asked for a number."""

    LESSON = auto()
    DEAL = auto()


class Extra(NamedTuple):
    key: str
    shortcut: str
    name: str
    explanation: str
    command: Command | Choice


class Option(NamedTuple):
    key: str
    name: str
    explanation: str
    field: str
    """Its name in Preferences."""


_PEEKS = "It sees hidden cards, and counts as help."
GROUPS = {
    "Coach": (
        Extra("L", LESSON_KEY, "Lesson", "Learn this game in a minute. Your game waits.", Choice.LESSON),
        Extra(
            "V",
            "/",
            "Fair advice",
            "A good move, from the cards you have seen. It counts as help.",
            Action.ADVICE,
        ),
        Extra(
            "V", REVIEW_KEY, "Review", "See how your chance went, and which choices cost you.", Action.REVIEW
        ),
        Extra("H", "F2", "Hint (peeks)", f"The next winning move. {_PEEKS}", Action.HINT),
        Extra("W", "F3", "Winnable? (peeks)", f"Can it still be won? {_PEEKS}", Action.VERDICT),
        Extra("S", "F4", "Show me (peeks)", f"Watch a win. {_PEEKS}", Action.SHOW),
        Extra("P", "Right", "One step (peeks)", f"Watch one move. {_PEEKS}", Action.SHOW_ONE),
    ),
    "This game": (
        Extra("F", FINISH_KEY, "Finish", "The game is as good as won. Play it out.", Action.FINISH),
        Extra(
            "C",
            " ",
            "Safe cards home",
            "Send home every card that no other could need.",
            Action.SEND_SAFE_CARDS,
        ),
        Extra("Z", "", "Undo", "Take back your last play. At the table, U does it.", Action.UNDO),
        Extra("R", "F6", "Redo", "Play again what you have undone.", Action.REDO),
        Extra(
            "E", "F9", "Restart", "Start this deal again. An unfinished game counts as lost.", Action.RESTART
        ),
        Extra("K", ASIDE_KEY, "Keep for later", "Go to the menu. The game waits there.", Go.TO_MENU),
    ),
    "Deals and records": (
        Extra("G", "F10", "New deal", "Shuffle. An unfinished game counts as lost.", Action.GIVE_UP),
        Extra("D", "F7", "Deal by number", "Choose a deal. This game is kept.", Choice.DEAL),
        Extra("T", "", "Today's deal", "It is the same for everyone, and can be won.", Action.TODAYS_DEAL),
        Extra("A", "F8", "Statistics", "Your wins, your trend and your past games.", StatisticsAction.SHOW),
    ),
}
OPTIONS = (
    Option("O", "Winnable deals", "Shuffle only to deals that can be won.", "winnable_only"),
    Option("Y", "Level", "From the next deal on: winnable, and easy, medium or hard.", "level"),
    Option("I", "Light up places", "Light the places where the chosen card can go.", "lights_places"),
    Option("N", "No-move notice", "Say when no move is left.", "no_move_message"),
    Option(
        "M",
        "One-click moves",
        "A click or a tap moves a card that has one sensible place.",
        "one_click_moves",
    ),
    Option("U", "Undo to the deal", "Undo more than one move. That counts as help.", "undoes_to_deal"),
    Option(
        "3", "Fan three cards", "Show all three turned cards in Klondike and Canfield.", "fans_turned_cards"
    ),
)
KEYS_OF_EXTRAS = (EXTRAS_KEY, ASIDE_KEY, *(f"F{number}" for number in range(2, 11)))
"""No box has a use for these keys, so they can reach the table under it."""
_EXTRAS = [extra for group in GROUPS.values() for extra in group]


def applies(extra: Extra, in_play: GameInPlay) -> bool:
    return not isinstance(extra.command, Action) or in_play.offers(extra.command)


def extra_for(key: str, in_play: GameInPlay, in_box: bool = False) -> Extra | None:
    """Return the entry for a key.

    An entry that does not apply is still returned, so that it can say why. The arrow is the exception, since
    it is too easily pressed by mistake.
    """
    if key == "Right" and not in_play.demonstrating:
        return None
    extras = [extra for extra in _EXTRAS if key and key == (extra.key if in_box else extra.shortcut)]
    return max(extras, key=lambda extra: applies(extra, in_play)) if extras[1:] else next(iter(extras), None)
