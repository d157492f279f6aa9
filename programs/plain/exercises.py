"""The words in a lesson and in a puzzle."""

from programs.plain.conversation import Dialogue, TypedLine
from programs.plain.keys import table_keys
from programs.plain.looking import look
from programs.plain.reading import read_page
from programs.plain.relay import PUZZLE_WORDS, Relay
from programs.play.activities.lesson import Lesson
from programs.play.activities.puzzle import Puzzle
from programs.play.commands import Go, LessonAction, PuzzleAction
from programs.play.events import NoteShown

_LEAVING_WORDS = ("done", "quit", "q", "menu", "esc")


def obey_in_lesson(relay: Relay, lesson: Lesson, line: TypedLine) -> Dialogue[None]:
    keys = table_keys(lesson.game, str(line))
    if line.word in _LEAVING_WORDS:
        yield from relay.send(Go.BACK)
    elif line.word == "play":
        yield from relay.send(LessonAction.PLAY)
    elif line.word == "lesson" and lesson.has_sequel:
        yield from relay.send(LessonAction.NEXT)
    elif line.word == "rules":
        read_page(relay.voice, relay.sitting.program.name, lesson.game.name)
    elif look(relay.voice, lesson.tally, line):
        return
    elif lesson.takes_moves and keys and (keys != ["U"] or lesson.reader.source):
        yield from relay.type_keys(lesson, keys)
    else:
        yield from relay.say([NoteShown(lesson.lines)])
        if lesson.takes_moves:
            relay.voice.say("Or say look, moves, rules or done")


def obey_in_puzzle(relay: Relay, puzzle: Puzzle, line: TypedLine) -> Dialogue[None]:
    yield from relay.say(relay.sitting.tick())
    if line.word in ("answer", "another"):
        yield from relay.send(PuzzleAction.ANSWER if line.word == "answer" else PuzzleAction.NEXT)
    elif line.word in _LEAVING_WORDS:
        yield from relay.send(Go.BACK)
    elif look(relay.voice, puzzle.tally, line):
        return
    elif not puzzle.solution and (keys := table_keys(puzzle.game, str(line))):
        yield from relay.type_keys(puzzle, keys)
    else:
        relay.voice.say("Say another or done" if puzzle.solution else PUZZLE_WORDS)
