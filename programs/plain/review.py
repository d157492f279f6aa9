"""The words for going through a finished game."""

from programs.plain.conversation import Dialogue, TypedLine
from programs.plain.describing.registry import describer_for
from programs.plain.looking import look
from programs.plain.relay import REVIEW_WORDS, Relay
from programs.play.activities.review import Review
from programs.play.commands import Command, Go, GoTo, ReviewAction

_ACTIONS: dict[str, Command] = {
    **dict.fromkeys(("mistake", "m"), ReviewAction.MISTAKE),
    **dict.fromkeys(("done", "quit", "q", "menu"), Go.BACK),
    "why": ReviewAction.COMPARE,
    "better": ReviewAction.BETTER,
    "hindsight": ReviewAction.HINDSIGHT,
    "lesson": ReviewAction.LESSON,
    "try": ReviewAction.TRY,
    "play": ReviewAction.PLAY_ON,
    "send": ReviewAction.SEND,
}


def obey_in_review(relay: Relay, review: Review, line: TypedLine) -> Dialogue[None]:
    if review.demonstration:  # Words have said the line, and leave the cards where the game had them.
        relay.sitting.command(GoTo(review.index))
    match line.word:
        case "next" | "n" | "":
            _step(relay, review)
        case "back" | "b":
            _jump(relay, review, review.index - 1)
        case "first" | "last":
            _jump(relay, review, 0 if line.word == "first" else len(review.plays))
        case number if number.isdecimal() and len(number) < 9:
            _jump(relay, review, int(number) - 1)
        case "summary":
            relay.voice.say_lines(review.summary())
        case "why" if review.note:
            relay.voice.say(*review.note)
        case word if word in _ACTIONS:
            yield from relay.send(_ACTIONS[word])
        case _ if not look(relay.voice, review.tally, line):
            relay.voice.say(REVIEW_WORDS)
    if review.thinking and review is relay.sitting.top:
        yield from relay.say(relay.sitting.tick())


def _step(relay: Relay, review: Review) -> None:
    before, move, play = review.tally.position, review.next_play, review.about_next_play()
    if move is None:
        relay.voice.say(play)
        return
    relay.sitting.command(GoTo(review.index + 1))
    news = describer_for(review.game).news(before, review.tally.position, move)
    relay.voice.say(f"Step {review.index}: {play}", *news, review.about_outlook())


def _jump(relay: Relay, review: Review, index: int) -> None:
    relay.sitting.command(GoTo(index))
    where = f"Before step {review.index + 1}: " if review.next_play else ""
    relay.voice.say(where + review.about_next_play(), review.about_outlook())
