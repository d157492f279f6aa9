"""The Extras box."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from programs.cards.deal import LAST_DEAL, numbered_deal, parse_deal_number
from programs.screens.boxes import MenuBox, TextPrompt
from programs.screens.extras.statistics import show_statistics
from programs.screens.table.bars import EXTRAS_KEY, deal_name

if TYPE_CHECKING:
    from programs.screens.table.screen import Table


class _DealPrompt(TextPrompt):
    longest = field_width = 13


def _redo(table: "Table") -> None:
    if table.round.undone:
        table.play(table.round.undone[-1])
    else:
        table.app.message = "There is nothing to redo"


def _ask_for_deal(table: "Table", complaint: str = "") -> None:
    def entered(text: str) -> None:
        try:
            number = parse_deal_number(text)
        except ValueError:
            _ask_for_deal(table, f'There is no deal "{text}".')
        else:
            table.replace(numbered_deal(number))

    note = complaint or ("This game will be kept for later." if table.round.started else "")
    lines = ["Which deal?", "", f"Type a number from 1 to {LAST_DEAL}.", *([note] if note else []), ""]
    table.app.open(_DealPrompt(table.app, lines, entered))


def todays_deal(now: float) -> int:
    """The date in Greenwich as YYYYMMDD, so that it is the same for everyone."""
    return int(time.strftime("%Y%m%d", time.gmtime(now)))


def _deal_todays(table: "Table") -> None:
    number = todays_deal(time.time())
    kept = "; the other game is kept for later" if table.round.started else ""
    table.app.message = f"Today's deal is {number}{kept}"
    table.replace(numbered_deal(number))


class _Extra(NamedTuple):
    label: str
    function_key: str | None
    run: Callable[["Table"], object]


_EXTRAS = (
    _Extra("&Hint", "F2", lambda table: table.assistant.hint()),
    _Extra("can it still be &Won?", "F3", lambda table: table.assistant.verdict()),
    _Extra("&Show me", "F4", lambda table: table.assistant.show()),
    _Extra("&Finish", "F5", lambda table: table.assistant.finish()),
    _Extra("&Redo", "F6", _redo),
    _Extra("choose a &Deal by number", "F7", _ask_for_deal),
    _Extra("&Today's deal", None, _deal_todays),
    _Extra("st&Atistics", "F8", lambda table: show_statistics(table.app, table.game)),
)
_PREFERENCES = {"winnable deals &Only": "winnable_only", "say when &No move is left": "no_move_message"}


def run_function_key(table: "Table", key: str) -> bool:
    """Returns whether the key stands for an extra."""
    extra = next((extra for extra in _EXTRAS if extra.function_key == key), None)
    if extra:
        extra.run(table)
    return extra is not None


class ExtrasBox(MenuBox):
    help_topic = "extras"

    def __init__(self, table: "Table") -> None:
        self._table = table
        labels = [*(extra.label for extra in _EXTRAS), *_PREFERENCES, "&Quit this box"]
        super().__init__(table.app, f"EXTRAS: {deal_name(table.round)}", labels)

    def remark_on(self, label: str) -> str:
        if label in _PREFERENCES:
            return "[on]" if getattr(self.app.preferences, _PREFERENCES[label]) else "[off]"
        return next((extra.function_key or "" for extra in _EXTRAS if extra.label == label), "Esc")

    def press(self, key: str) -> None:
        by_function_key = next((extra for extra in _EXTRAS if extra.function_key == key), None)
        if by_function_key:
            self.choose(by_function_key.label)
        else:
            super().press("Esc" if key == EXTRAS_KEY else key)

    def choose(self, label: str) -> None:
        if field := _PREFERENCES.get(label):
            self.app.prefer(field, not getattr(self.app.preferences, field))
            return
        self.app.close(self)
        for extra in _EXTRAS:
            if extra.label == label:
                extra.run(self._table)
