"""The Extras box."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from programs.cards.tally import Tally
from programs.play.messages import Action
from programs.screens.app import App
from programs.screens.boxes import MenuBox
from programs.screens.table.bars import EXTRAS_KEY, deal_name


class TableAction(Enum):
    """An extra that is no command of the game in play."""

    CHOOSE_DEAL = auto()
    TODAYS_DEAL = auto()
    STATISTICS = auto()


class Extra(NamedTuple):
    label: str
    shortcut: str | None
    action: Action | TableAction


_EXTRAS = (
    Extra("&Hint", "F2", Action.HINT),
    Extra("can it still be &Won?", "F3", Action.VERDICT),
    Extra("&Show me", "F4", Action.SHOW),
    Extra("&Finish", "F5", Action.FINISH),
    Extra("&Redo", "F6", Action.REDO),
    Extra("choose a &Deal by number", "F7", TableAction.CHOOSE_DEAL),
    Extra("&Today's deal", None, TableAction.TODAYS_DEAL),
    Extra("st&Atistics", "F8", TableAction.STATISTICS),
)
_PREFERENCES = {"winnable deals &Only": "winnable_only", "say when &No move is left": "no_move_message"}


def extra_for(key: str) -> Extra | None:
    return next((extra for extra in _EXTRAS if extra.shortcut == key), None)


class ExtrasBox(MenuBox):
    help_topic = "extras"

    def __init__(self, app: App, tally: Tally, run: Callable[[Extra], None]) -> None:
        self._run = run
        labels = [*(extra.label for extra in _EXTRAS), *_PREFERENCES, "&Quit this box"]
        super().__init__(app, f"EXTRAS: {deal_name(tally)}", labels)

    def remark_on(self, label: str) -> str:
        if label in _PREFERENCES:
            return "[on]" if getattr(self.app.profile.preferences, _PREFERENCES[label]) else "[off]"
        return next((extra.shortcut or "" for extra in _EXTRAS if extra.label == label), "Esc")

    def press(self, key: str) -> None:
        if extra := extra_for(key):
            self.choose(extra.label)
        else:
            super().press("Esc" if key == EXTRAS_KEY else key)

    def choose(self, label: str) -> None:
        profile = self.app.profile
        if field := _PREFERENCES.get(label):
            self.app.message = profile.prefer(**{field: not getattr(profile.preferences, field)})
            return
        self.app.close(self)
        for extra in _EXTRAS:
            if extra.label == label:
                self._run(extra)
