"""A whole run of a program in words: each line goes to wherever the player is."""

from collections.abc import Callable

from programs.plain.conversation import Conversation, Dialogue, Voice
from programs.plain.exercises import obey_in_lesson, obey_in_puzzle
from programs.plain.menu import obey_at_menu
from programs.plain.records import Records
from programs.plain.relay import Relay
from programs.plain.review import obey_in_review
from programs.plain.table import Table
from programs.play.activities.activity import View
from programs.play.activities.game import GameInPlay
from programs.play.activities.lesson import Lesson
from programs.play.activities.puzzle import Puzzle
from programs.play.activities.review import Review
from programs.play.commands import Command
from programs.play.sitting import Sitting

_READING_WORDS = ("help", "?", "rules", "glossary", "past", "lesson")
"""The clock stops at these words, until the next line."""


def converse(sitting: Sitting, start: Command, pick_file: Callable[[], object] | None = None) -> Conversation:
    return Conversation(lambda voice: _run(voice, sitting, start, pick_file), sitting.close)


def _run(
    voice: Voice, sitting: Sitting, start: Command, pick_file: Callable[[], object] | None
) -> Dialogue[None]:
    relay, table = Relay(voice, sitting), None
    records = Records(relay, pick_file)
    yield from relay.send(start)
    is_reading = False
    while True:
        if isinstance(top := sitting.top, GameInPlay):
            table = table if table and table.in_play is top else Table(relay, top)
            if not is_reading:
                yield from table.look_ahead()
        line = yield from voice.line()
        is_reading = False
        match top := sitting.top:
            case Lesson():
                yield from obey_in_lesson(relay, top, line)
            case Puzzle():
                yield from obey_in_puzzle(relay, top, line)
            case Review():
                yield from obey_in_review(relay, top, line)
            case GameInPlay() if table and table.is_name(line):
                yield from table.sign(line)
            case GameInPlay() if table:
                is_reading, wanted_name = line.word in _READING_WORDS, top.name_wanted
                yield from relay.say(sitting.tick(View.HIDDEN if is_reading else View.READING))
                table.drop_half_a_move(line)
                yield from records.obey(line) if records.takes(line) else table.obey(line)
                if wanted_name and top.name_wanted and top is sitting.top:
                    relay.say_where()
            case _:
                yield from records.obey(line) if records.takes(line) else obey_at_menu(relay, line)
