"""The words in a lesson."""

from programs.plain.conversation import Dialogue, TypedLine
from programs.plain.keys import table_keys
from programs.plain.looking import look
from programs.plain.reading import read_page
from programs.plain.relay import Relay
from programs.play.coach.lesson import Lesson
from programs.play.commands import LessonAction, LessonKey
from programs.play.events import LessonShown, Refused


def obey_in_lesson(relay: Relay, lesson: Lesson, line: TypedLine) -> Dialogue[None]:
    voice, sitting = relay.voice, relay.sitting
    if line.word in ("done", "quit", "q", "menu", "play", "esc"):
        session = sitting.session
        happened = yield from relay.send(LessonAction.PLAY if line.word == "play" else LessonAction.CLOSE)
        if sitting.session is session and not happened[1:]:
            relay.say_where()
    elif line.word == "rules":
        read_page(voice, sitting.program.name, lesson.game.name)
    elif look(voice, lesson.playing.tally, line):
        return
    elif (
        not lesson.playing.won
        and (keys := table_keys(lesson.game, str(line)))
        and (keys != ["U"] or lesson.reader.source)
    ):
        for key in keys:
            happened = yield from relay.send(LessonKey(key))
            if lesson.playing.won or any(isinstance(event, Refused) for event in happened):
                break
        if lesson.reader.source:
            voice.say(f"{lesson.reader.source} {'with' if lesson.game.matches_pairs else 'to'}?")
    else:
        yield from relay.say([LessonShown(lesson.lines)])
        voice.say("Or say look, moves, rules or done" * (not lesson.playing.won))
