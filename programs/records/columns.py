"""An old score file as a table of columns, for the player to say what each one is."""

from enum import StrEnum, auto
from typing import NamedTuple


class Role(StrEnum):
    """What a column holds. Each value is the name of a field in a layout."""

    NAME = auto()
    SCORE = auto()
    MOVES = auto()
    ERRORS = auto()
    SECONDS = auto()
    CHEATS = auto()
    PILES = auto()
    DATE = auto()
    NOTHING = auto()


ROLE_NAMES = {role: role.title() for role in Role} | {Role.SECONDS: "Time", Role.CHEATS: "Cheat"}


class Column(NamedTuple):
    role: Role
    cells: tuple[str, ...]


class ColumnTable(NamedTuple):
    games: tuple[str, ...]
    """The game of each entry that is in use. Each column has a cell for each of them."""
    columns: tuple[Column, ...]
    roles: tuple[Role, ...]
    """The roles that a column can have in this program."""
    problem: str
    """Why the table can't be taken as it is, if it can't."""

    @property
    def names(self) -> tuple[str, ...]:
        return next(
            (column.cells for column in self.columns if column.role is Role.NAME), ("",) * len(self.games)
        )
