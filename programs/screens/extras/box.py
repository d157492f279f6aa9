"""The Extras box: what can be done now on the left, and the lasting options on the right."""

from collections.abc import Callable
from typing import NamedTuple

from programs.play.commands import Action, Command, Go, Prefer, StatisticsAction
from programs.play.table.session import Session
from programs.play.wording import deal_name
from programs.screens.app import App
from programs.screens.boxes import MenuBox
from programs.screens.canvas import Border, Canvas, Rect
from programs.screens.inks import Ink
from programs.screens.screen import BODY
from programs.screens.table.bars import EXTRAS_KEY, FINISH_KEY, REVIEW_KEY
from vga import COLUMNS

_COLUMN_WIDTH = 34
_QUIT = "&Quit this box"


class Extra(NamedTuple):
    label: str
    shortcut: str | None
    command: Command | None
    """This is None for choosing a deal, whose number must be asked for first."""


_EXTRAS = (
    Extra("&Hint", "F2", Action.HINT),
    Extra("ad&Vice on the cards seen", "/", Action.ADVICE),
    Extra("re&View this game", REVIEW_KEY, Go.TO_REVIEW),
    Extra("can it still be &Won?", "F3", Action.VERDICT),
    Extra("&Show me", "F4", Action.SHOW),
    Extra("show me one ste&P", "Right", Action.SHOW_ONE),
    Extra("&Finish", FINISH_KEY, Action.FINISH),
    Extra("&Redo", "F6", Action.REDO),
    Extra("choose a &Deal by number", "F7", None),
    Extra("&Today's deal", None, Go.TO_TODAYS_DEAL),
    Extra("st&Atistics", "F8", StatisticsAction.SHOW),
    Extra("r&Estart this deal", "F9", Action.RESTART),
    Extra("&Go on to a new deal", "F10", Action.GIVE_UP),
    Extra("send safe &Cards home", " ", Action.SEND_SAFE_CARDS),
)
KEYS_OF_EXTRAS = (EXTRAS_KEY, *(f"F{number}" for number in range(2, 11)))
"""No box has a use for these keys, so they can reach the table under it."""
_PREFERENCES = {
    "winnable deals &Only": "winnable_only",
    "say when &No move is left": "no_move_message",
    "one click &Moves a card": "one_click_moves",
    "&Undo back to the deal": "undoes_to_deal",
    "fan the &3 turned cards": "fans_turned_cards",
}


def _is_offered(extra: Extra, session: Session) -> bool:
    if isinstance(extra.command, Action):
        return session.offers(extra.command)
    return extra.command is not Go.TO_REVIEW or session.is_over


def extra_for(key: str, session: Session) -> Extra | None:
    """An arrow is easily pressed by mistake, so it steps only once Show me has been asked for."""
    if key == "Right" and not session.demonstrating:
        return None
    extras = (extra for extra in _EXTRAS if extra.shortcut == key)
    return max(extras, key=lambda extra: _is_offered(extra, session), default=None)


class ExtrasBox(MenuBox):
    help_topic = "extras"

    def __init__(self, app: App, session: Session, run: Callable[[Extra], None]) -> None:
        self._run = run
        self._session = session
        self._actions = {extra.label: extra for extra in _EXTRAS if _is_offered(extra, session)}
        options = [label for label, field in _PREFERENCES.items() if field in app.program.options]
        super().__init__(app, f"EXTRAS: {deal_name(session.round.tally)}", [*self._actions, *options, _QUIT])

    def remark_on(self, label: str) -> str:
        if label in _PREFERENCES:
            return "[on]" if getattr(self.app.sitting.preferences, _PREFERENCES[label]) else "[off]"
        shortcut = "Esc" if label == _QUIT else self._actions[label].shortcut or ""
        return {" ": "Space", "Right": "→"}.get(shortcut, shortcut)

    def draw(self, canvas: Canvas) -> None:
        on_left = len(self._actions)
        rows = max(on_left, len(self._labels) - on_left + 1)
        width, height = 2 * _COLUMN_WIDTH + 6, rows + 5
        area = Rect((COLUMNS - width) // 2, BODY.y + (BODY.height - height) // 2, width, height)
        self.draw_frame(canvas, area)
        left, right, top = area.x + 2, area.x + 4 + _COLUMN_WIDTH, area.y + 4
        canvas.text(left + 1, top - 1, "DO NOW", Ink.MENU_KEY)
        canvas.text(right + 1, top - 1, "LASTING OPTIONS", Ink.MENU_KEY)
        for y in range(top - 1, top + rows):
            canvas.text(right - 1, y, Border.SINGLE.value[3], Ink.MENU)
        for index, label in enumerate(self._labels):
            row = rows - 1 if label == _QUIT else index if index < on_left else index - on_left
            self.draw_item(canvas, index, Rect(left if index < on_left else right, top + row, _COLUMN_WIDTH))

    def press(self, key: str) -> None:
        if key in KEYS_OF_EXTRAS and (extra := extra_for(key, self._session)):
            self.app.close(self)
            self._run(extra)
        elif key in ("Left", "Right"):
            self._highlighted = len(self._actions) if self._highlighted < len(self._actions) else 0
        else:
            super().press("Esc" if key == EXTRAS_KEY else key)

    def choose(self, label: str) -> None:
        if field := _PREFERENCES.get(label):
            self.app.send(Prefer({field: not getattr(self.app.sitting.preferences, field)}))
            return
        self.app.close(self)
        if label != _QUIT:
            self._run(self._actions[label])
