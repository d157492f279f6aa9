"""A whole run of a program in words: each line goes to wherever the player is."""

from collections.abc import Callable

from programs.plain.conversation import Conversation, Dialogue, Voice
from programs.plain.lesson import obey_in_lesson
from programs.plain.menu import obey_at_menu
from programs.plain.puzzle import obey_in_puzzle
from programs.plain.records import Records
from programs.plain.relay import Relay
from programs.plain.review import obey_in_review
from programs.plain.table import Table
from programs.play.commands import Command, Start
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
    is_only_a_review = isinstance(start, Start) and start.replay is not None
    while True:
        if not sitting.session:
            table = None
        elif not table or table.session is not sitting.session:
            table = Table(relay, sitting.session)
            sitting.set_clock(True)
            is_only_a_review = False
        if table and not (sitting.review or sitting.lesson):
            yield from table.look_ahead()
        line = yield from voice.line()
        if lesson := sitting.lesson:
            yield from obey_in_lesson(relay, lesson, line)
        elif puzzle := sitting.puzzle:
            yield from obey_in_puzzle(relay, puzzle, line)
        elif review := sitting.review:
            yield from obey_in_review(relay, review, line)
            if is_only_a_review and not (sitting.review or sitting.session):
                return
            if not sitting.review and sitting.session is (table and table.session):
                relay.say_where()
        elif not table:
            yield from records.obey(line) if records.takes(line) else obey_at_menu(relay, line)
        elif table.is_name(line):
            yield from table.sign(line)
        else:
            sitting.set_clock(line.word not in _READING_WORDS)
            table.drop_half_a_move(line)
            yield from records.obey(line) if records.takes(line) else table.obey(line)
            is_asked = voice.said and voice.said[-1].endswith("Your name?")
            if sitting.session and sitting.session.name_wanted and not (sitting.review or is_asked):
                relay.say_where()
