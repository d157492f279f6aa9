"""The words for looking for a better move."""

from programs.plain.conversation import Dialogue, TypedLine
from programs.plain.keys import table_keys
from programs.plain.looking import look
from programs.plain.relay import PUZZLE_WORDS, Relay
from programs.play.coach.puzzle import Puzzle
from programs.play.commands import PuzzleAction


def obey_in_puzzle(relay: Relay, puzzle: Puzzle, line: TypedLine) -> Dialogue[None]:
    yield from relay.say(relay.sitting.poll())
    if line.word in ("answer", "another"):
        yield from relay.send(PuzzleAction.ANSWER if line.word == "answer" else PuzzleAction.NEXT)
    elif line.word in ("done", "quit", "q", "menu"):
        yield from relay.send(PuzzleAction.CLOSE)
        relay.voice.say("Back in the review") if relay.sitting.review else relay.say_where()
    elif look(relay.voice, puzzle.tally, line):
        return
    elif not puzzle.is_over and (keys := table_keys(puzzle.game, str(line))):
        for key in keys[:2]:
            if (yield from relay.send(key)):
                break
        if puzzle.reader.source:
            relay.voice.say(f"{puzzle.reader.source} {'with' if puzzle.game.matches_pairs else 'to'}?")
    else:
        relay.voice.say("Say another or done" if puzzle.is_over else PUZZLE_WORDS)
