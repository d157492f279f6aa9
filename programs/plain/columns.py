"""Naming the columns of an old score file, in words."""

from programs.plain.conversation import Dialogue, Voice
from programs.play.commands import ChangeColumn, ColumnAction, ColumnChange, Command
from programs.play.events import ColumnsShown
from programs.play.records.wording import about_column
from programs.play.sitting import Sitting
from programs.records.columns import ROLE_NAMES, ColumnTable

_CHANGES = {
    "reread": ColumnChange.READ_ANOTHER_WAY,
    "wider": ColumnChange.WIDEN,
    "narrower": ColumnChange.NARROW,
}
_OTHER_WORDS = ("next", "back", "games", "done", "quit")
_SYNONYMS = {"": "next", "yes": "next"}


def name_columns(voice: Voice, sitting: Sitting, table: ColumnTable) -> Dialogue[bool]:
    """Return whether the player has finished, and has not given up."""
    roles, index = {ROLE_NAMES[role].lower(): role for role in table.roles}, 0
    voice.say(
        f"Say what each column is: {', '.join(roles)}",
        "If it looks wrong, say reread, wider or narrower. If the games do, say games",
        "Next and back go to another column. Done takes the scores, and quit does not",
    )
    while True:
        voice.say(about_column(table, index))
        word = yield from voice.choose(
            {word: word for word in (*roles, *_CHANGES, *_OTHER_WORDS)} | _SYNONYMS
        )
        if word == "quit" or (word == "done" and not table.problem):
            return word == "done"
        if word == "done":
            voice.say(table.problem)
        elif word not in ("next", "back"):
            command: Command = (
                ColumnAction.REORDER_GAMES
                if word == "games"
                else ChangeColumn(index, roles.get(word) or _CHANGES[word])
            )
            table = next(event.table for event in sitting.command(command) if isinstance(event, ColumnsShown))
        index = (index + {"next": 1, "back": -1}.get(word, 0)) % len(table.columns)
