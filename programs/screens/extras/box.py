"""The Extras box: what can be done now on the left, and the lasting options on the right."""

from collections.abc import Callable
from typing import NamedTuple

from programs.play.commands import Action, Command, Go, Prefer, StatisticsAction
from programs.play.table.session import Session
from programs.play.wording import deal_name
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.inks import Ink
from programs.screens.labels import unmarked
from programs.screens.menu_box import MenuBox
from programs.screens.mode import BUTTON_HEIGHT, Rect
from programs.screens.table.bars import ASIDE_KEY, EXTRAS_KEY, FINISH_KEY, REVIEW_KEY

_COLUMN_WIDTH = 34
_QUIT = "&Quit this box"
_OPTIONS_HEADING = "LASTING OPTIONS"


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
    Extra("put aside for &Later", ASIDE_KEY, Go.TO_MENU),
)
KEYS_OF_EXTRAS = (EXTRAS_KEY, ASIDE_KEY, *(f"F{number}" for number in range(2, 11)))
"""No box has a use for these keys, so they can reach the table under it."""
_PREFERENCES = {
    "winnable deals &Only": "winnable_only",
    "say when &No move is left": "no_move_message",
    "one click &Moves a card": "one_click_moves",
    "&Undo back to the deal": "undoes_to_deal",
    "fan the &3 turned cards": "fans_turned_cards",
}
_ON_BUTTONS = {
    "ad&Vice on the cards seen": "ad&Vice",
    "can it still be &Won?": "can it be &Won?",
    "choose a &Deal by number": "choose a &Deal",
    "&Go on to a new deal": "&Go to a new deal",
    "send safe &Cards home": "safe &Cards home",
    "put aside for &Later": "keep for &Later",
    "winnable deals &Only": "winnable &Only",
    "say when &No move is left": "&No-move notice",
    "one click &Moves a card": "one tap &Moves",
    "&Undo back to the deal": "&Undo to the deal",
    "fan the &3 turned cards": "fan the &3 cards",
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
        return {" ": "Space", "Right": "→", ASIDE_KEY: ""}.get(shortcut, shortcut)

    def fitted(self, label: str, room: int) -> str:
        return _ON_BUTTONS[label] if len(unmarked(label)) > room else label

    def draw(self, canvas: Canvas) -> None:
        counts = len(self._actions), len(self._labels) - len(self._actions)
        draw_groups = self._one_under_another if canvas.mode.has_buttons else self._side_by_side
        self.draw_items(canvas, draw_groups(canvas, *counts))

    def _side_by_side(self, canvas: Canvas, actions: int, options: int) -> list[Rect]:
        rows = max(actions, options + 1)
        area = canvas.mode.centred(2 * _COLUMN_WIDTH + 6, rows + 5)
        self.draw_frame(canvas, area)
        left, right = Rect(area.x + 2, area.y + 4, area.width - 4).in_columns(2, 2, gap=2)
        for column, heading in ((left, "DO NOW"), (right, _OPTIONS_HEADING)):
            canvas.text(column.x + 1, column.y - 1, heading, Ink.MENU_KEY)
        canvas.clear(Rect(right.x - 1, right.y - 1, 1, rows + 1), Ink.MENU, "│")
        quit_area = right._replace(y=right.y + rows - 1)
        return [*left.in_columns(1, actions), *right.in_columns(1, options - 1), quit_area]

    def _one_under_another(self, canvas: Canvas, actions: int, options: int) -> list[Rect]:
        upper, lower = (BUTTON_HEIGHT * -(-count // 2) for count in (actions, options))
        area = canvas.mode.centred(canvas.mode.columns, upper + lower + 5)
        self.draw_frame(canvas, area)
        first = Rect(area.x + 1, area.y + 3, area.width - 2, BUTTON_HEIGHT)
        canvas.centred(first.y + upper, _OPTIONS_HEADING, Ink.MENU_KEY)
        return first.in_columns(2, actions) + first._replace(y=first.y + upper + 1).in_columns(2, options)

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
