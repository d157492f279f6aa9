"""The end of a game: its result, the name for the Best Scores Table, and Shuffle / Play / Quit."""

import time
from collections.abc import Callable

from programs.cards.round import Round
from programs.files.disk import FileError
from programs.files.names import nearest_spelling
from programs.files.scores import Entry
from programs.files.settings import Switch
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, TextPrompt, wrapped
from programs.screens.scores.box import ScoreBox
from programs.screens.table.bars import counters


class _NamePrompt(TextPrompt):
    can_cancel = False

    def __init__(self, app: App, lines: list[str], on_enter: Callable[[str], object]) -> None:
        self.longest = self.field_width = app.scores.name_room
        super().__init__(app, lines, on_enter, app.preferences.last_name[: self.longest])

    def extended(self, text: str, character: str) -> str:
        return nearest_spelling(text + character)

    def closing(self) -> None:
        self._on_enter(self.text.strip())


class Ending:
    def __init__(
        self, app: App, finished: Round, forget_save: Callable[[], None], what_next: Choices
    ) -> None:
        self._app = app
        self._round = finished
        self._forget_save = forget_save
        self._what_next = what_next
        heading = "You Have Won!" if finished.won else "Game Over"
        self._result = [heading, "", "  ".join(counters(finished, as_result=True))]
        self._result += wrapped(finished.game.score_remark(finished.position))

    def begin(self) -> None:
        app, finished = self._app, self._round
        remarks = []
        if app.is_on(Switch.BST) and finished.unranked_because:
            remarks = [f"Not for the Best Scores Table: {finished.unranked_because}."]
        elif app.is_on(Switch.BST):
            try:
                if app.scores.qualifies(finished.game.name, self._entry("")):
                    lines = [*self._result, "", "You have made the Best Scores Table. Your name?"]
                    self._open(_NamePrompt(app, lines, self._record))
                    return
            except FileError as error:
                remarks = wrapped(f"{error}.")
        self._show_result(remarks)

    def _entry(self, name: str) -> Entry:
        done = self._round
        seconds = int(done.stopwatch.seconds)
        return Entry(
            name, time.strftime("%m/%d/%y"), done.first_rank, done.score, done.moves, done.errors, seconds
        )

    def _record(self, name: str) -> None:
        app, game = self._app, self._round.game
        app.prefer("last_name", name, deliberate=False)
        try:
            table, place = app.scores.record(game.name, self._entry(name))
        except FileError as error:
            self._show_result(wrapped(f"{error}."))
        else:
            self._settle()
            app.open(ScoreBox(app, type(game), table, self._what_next, new=place))

    def _show_result(self, remarks: list[str]) -> None:
        self._settle()
        self._open(Box(self._app, [*self._result, *([""] if remarks else []), *remarks], self._what_next))

    def _settle(self) -> None:
        """Only now is the saved game given up, so that a program killed at the name prompt loses nothing."""
        if self._round.started:
            with self._app.telling_trouble():
                self._app.statistics.record(self._round)
        self._forget_save()

    def _open(self, box: Box) -> None:
        box.low = self._round.game.reveals_at_end and not self._round.won
        self._app.open(box)
