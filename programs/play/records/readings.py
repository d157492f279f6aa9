"""Offers the readings of a .BST in another layout, or its columns, and keeps what waits for the choice."""

from collections.abc import Callable

from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.classic.columns import Columns
from programs.files.scores.classic.readings import Readings
from programs.play.commands import (
    ChangeColumn,
    ChooseReading,
    ColumnAction,
    ColumnChange,
    NameColumns,
    ReadingCommand,
)
from programs.play.events import ColumnsShown, Event, Events, ReadingsOffered, Told
from programs.play.profile import Profile
from programs.records.columns import Role


class ReadingChoice:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._open: tuple[Readings, Callable[[BstLayout], Events]] | None = None
        self._columns: Columns | None = None

    def offer(self, readings: Readings, then: Callable[[BstLayout], Events]) -> Event:
        self._open, self._columns = (readings, then), None
        if readings.lacks_scores:
            return self._open_columns(readings, 1)
        doubt, dated = (
            "" if readings.certain else readings.doubt,
            any(each.dated for each in readings.layouts),
        )
        return ReadingsOffered(
            readings.name, tuple(readings.tables()), doubt, dated, readings.omissions(), bool(readings.sheet)
        )

    def offer_own(self, readings: Readings, then: Callable[[], Events]) -> Event:
        """The choice for the player's own file is remembered for good."""

        def settle(layout: BstLayout) -> Events:
            self._profile.scores().settle_layout(readings.data, layout)
            yield from then()

        return self.offer(readings, settle)

    def obey(self, command: ReadingCommand) -> Events:
        if not self._open:
            return
        (readings, then), columns = self._open, self._columns
        match command:
            case ChooseReading(number):
                self._open = None
                yield from then(readings.settled(number))
            case NameColumns(number):
                yield self._open_columns(readings, number)
            case ColumnAction.DONE if columns and not columns.table().problem:
                self._open = None
                yield from then(columns.layout)
            case _ if columns:
                _change(columns, command)
                yield ColumnsShown(readings.name, columns.table())

    def _open_columns(self, readings: Readings, number: int) -> Event:
        if not readings.sheet:
            return Told(f"{readings.name} has no names that can be found")
        self._columns = Columns(readings.sheet, readings.layouts[number - 1])
        return ColumnsShown(readings.name, self._columns.table())


def _change(columns: Columns, command: ReadingCommand) -> None:
    match command:
        case ColumnAction.REORDER_GAMES:
            columns.reorder_games()
        case ChangeColumn(index, Role() as role):
            columns.name(index, role)
        case ChangeColumn(index, ColumnChange.READ_ANOTHER_WAY):
            columns.read_another_way(index)
        case ChangeColumn(index, change):
            columns.move_edge(index, 1 if change is ColumnChange.WIDEN else -1)
