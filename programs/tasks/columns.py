"""Naming the columns of an old score file, by questions at a terminal or at the DOS prompt."""

from collections.abc import Generator

from programs.play.commands import ChangeColumn, ColumnChange
from programs.play.events import ColumnsShown
from programs.play.records.wording import about_column
from programs.play.sitting import Sitting
from programs.records.columns import ROLE_NAMES, ColumnTable, Role
from programs.tasks.report import Question

_CHANGES = {"R": ColumnChange.READ_ANOTHER_WAY, "W": ColumnChange.WIDEN, "T": ColumnChange.NARROW}
_HOW = (
    "For each column, Y goes on, and N lets you say what it is. B goes back, and Q quits.",
    "If its figures make no sense, R reads it in another way, W makes it wider, and T thinner.",
)
_ROLE_WORDS = ROLE_NAMES | {Role.NAME: "Who played"}
"""Each is chosen by its first letter, and Nothing has the N."""


def name_columns(sitting: Sitting, table: ColumnTable) -> Generator[str | Question, None, bool]:
    """Return whether the player has finished, and has not given up."""
    roles = {_ROLE_WORDS[role][0]: role for role in table.roles}
    index = 0
    yield from _HOW
    while index < len(table.columns) or table.problem:
        if index >= len(table.columns):
            index = 0
            yield f"{table.problem}."
        yield about_column(table, index)
        yield (question := Question("Is that right", "YNRWTBQ", otherwise="Q"))
        change: ColumnChange | Role | None = _CHANGES.get(question.answer)
        if question.answer == "Q":
            return False
        if question.answer == "N":
            words = ", ".join(_ROLE_WORDS[role] for role in roles.values())
            yield (question := Question(words, "".join(roles)))
            change = roles[question.answer]
        if change:
            events = sitting.command(ChangeColumn(index, change))
            table = next(event.table for event in events if isinstance(event, ColumnsShown))
        else:
            index = max(0, index - 1) if question.answer == "B" else index + 1
    return True
